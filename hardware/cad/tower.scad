// The tower: two baffles and a ramp, with holes for a break beam. Print it upright with no supports.
// Its front is the plane x = 0, and dice leave towards +x.
include <dimensions.scad>

depth = 76;           // inside, front to back
baffle_reach = 40;    // at 45 degrees, which prints unsupported
ramp_angle = 30;
beam_hole = 5.2;
beam_height = 8;      // above the ramp

passage = 1.25 * widest_die;
thickness = wall * sqrt(2);  // of a baffle, measured upright
back = -wall - depth;
function ramp_at(x) = floor_top + 1 - x * tan(ramp_angle);

// Each baffle hangs just high enough to leave the passage above whatever is below its lip.
lower_baffle = ramp_at(-wall - baffle_reach) + passage / cos(ramp_angle) + thickness + baffle_reach;
upper_baffle = lower_baffle + (2 * baffle_reach - depth) + passage * sqrt(2) + thickness;
height = ceil(upper_baffle) + 12;
exit_height = ramp_at(-wall) + passage / cos(ramp_angle);

assert(depth - baffle_reach >= passage, "A die could jam between a baffle and the wall.");
assert(2 * baffle_reach > depth, "A die could fall straight through.");
assert(gate_width >= 2 * widest_die, "Two dice side by side could jam.");
assert(beam_height + beam_hole / 2 < 0.8 * die, "A die could slide under the beam.");

// Extrude a side view, centred across the tower.
module across(width) rotate([90, 0, 0]) linear_extrude(width, center = true) children();

module baffle(x, top, direction) polygon([
    [x - direction, top + 1], [x + direction * baffle_reach, top - baffle_reach],
    [x + direction * baffle_reach, top - baffle_reach - thickness], [x - direction, top + 1 - thickness],
]);

module chute() difference() {
    polygon([
        [1, ramp_at(1)], [back, ramp_at(back)], [back, height + 1], [-wall, height + 1],
        [-wall, exit_height], [1, exit_height],
    ]);
    baffle(back, upper_baffle, 1);
    baffle(-wall, lower_baffle, -1);
}

module tower() must_fit_bed([depth + 2 * wall, gate_width + 2 * (wall + flange), height]) difference() {
    union() {
        translate([-wall - depth / 2, 0, 0]) block([depth + 2 * wall, gate_width + 2 * wall, height]);
        translate([-wall / 2, 0, 0]) block([wall, gate_width + 2 * (wall + flange), tray_wall_height]);
    }
    across(gate_width) chute();
    across(gate_width + 4 * wall) translate([-18, ramp_at(-18) + beam_height]) circle(d = beam_hole);
    flange_holes();
}

tower();
