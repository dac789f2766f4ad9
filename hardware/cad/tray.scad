// The tray, with a gate for the tower and a post for the mast. Print it in matt filament and line it.
include <dimensions.scad>

corner = 8;  // cut across, so that no die wedges in one
foot = [70, 50];

module inside() offset(delta = corner, chamfer = true)
    square([tray_length - 2 * corner, tray_width - 2 * corner], center = true);

module tray() must_fit_bed([tray_length + 2 * wall, tray_width + 2 * wall + foot.y, tray_wall_height + peg_length]) {
    difference() {
        union() {
            linear_extrude(tray_wall_height) offset(r = wall) inside();
            translate([0, mast_offset - 0.5, 0]) block([mast_side, mast_side + 1, tray_wall_height]);
            // The foot keeps the mast from tipping the tray over.
            translate([0, (tray_width + foot.y) / 2 + 1, 0]) block([foot.x, foot.y, wall]);
            translate([0, mast_offset, tray_wall_height]) peg();
        }
        translate([0, 0, wall]) linear_extrude(tray_wall_height) inside();
        translate([-tray_length / 2, 0, floor_top]) block([4 * wall, gate_width, tray_wall_height]);
        translate([-tray_length / 2 - wall, 0, 0]) flange_holes();
    }
}

tray();
echo(
    lens_height = lens_height, lens_distance = lens_distance, tray_length = tray_length, tray_width = tray_width,
    tray_tilt = tray_tilt, die_pixels = die_share * picture_width, mast_sections = mast_sections,
    view_across = view_across, view_along = view_along, picture_width = picture_width
);
