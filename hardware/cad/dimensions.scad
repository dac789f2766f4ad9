// Every size, in millimetres. Change one here, or with openscad -D, and the rest follow.

// The camera: a Camera Module 3 with the standard lens, at the size that Pressbox asks of it.
view_across = 66;       // degrees
view_along = 41;
picture_width = 1536;   // pixels
nearest_focus = 100;

// The reader's limits.
most_tilt = 15;         // degrees off the lens's axis; further out, a d20's neighbour looks like its top
least_die_pixels = 48;
least_die_share = 0.03; // of the picture's width

die = 16;               // the smallest die, across
widest_die = 28;        // the largest, corner to corner
bed = 220;
wall = 3;
play = 0.25;            // on each side of a push fit
bolt = 3.4;             // a hole for M3

// The higher the lens, the larger the tray may be. So go as high as a die stays readable, less a tenth.
function view_width(distance) = 2 * distance * tan(view_across / 2);
farthest = min(die * picture_width / least_die_pixels, die / least_die_share) / view_width(1);
lens_distance = floor(0.9 * farthest);  // to the top of a die
tray_reach = lens_distance * tan(most_tilt);  // centre to corner
tray_length = floor(2 * tray_reach * 4 / 5);
tray_width = floor(2 * tray_reach * 3 / 5);
tray_wall_height = 34;
felt = 1;
floor_top = wall + felt;
lens_height = floor_top + die + lens_distance;

tray_tilt = atan(norm([tray_length, tray_width]) / 2 / lens_distance);
die_share = die / view_width(lens_distance);
assert(tray_tilt <= most_tilt, "The tray's corners are too far off the lens's axis.");
assert(die_share * picture_width >= least_die_pixels, "A die would have too few pixels.");
assert(die_share >= least_die_share, "A die would be too small a part of the picture.");
assert(tray_length <= view_width(lens_distance), "The camera cannot see the tray's whole length.");
assert(tray_width <= 2 * lens_distance * tan(view_along / 2), "The camera cannot see the tray's whole width.");
assert(lens_distance >= nearest_focus, "The camera cannot focus so near.");

// The tower meets the tray's short side, and the mast its long side.
gate_width = 64;
flange = 14;
flange_bolts = [for (side = [-1, 1]) [side * (gate_width / 2 + wall + flange / 2), tray_wall_height - 8]];
assert(gate_width + 2 * (wall + flange) <= tray_width, "The tray is too narrow for the tower.");

mast_side = 20;
peg_side = 13;
peg_length = 22;
mast_offset = tray_width / 2 + wall + mast_side / 2;
mast_sections = ceil((lens_height - tray_wall_height) / (bed - peg_length));
section_length = (lens_height - tray_wall_height) / mast_sections;

$fn = 24;

module must_fit_bed(size) {
    assert(max(size) <= bed, str("A part of ", size, " mm does not fit the bed."));
    children();
}

// A box standing on the origin.
module block(size) translate([-size.x / 2, -size.y / 2, 0]) cube(size);

module peg() hull() {
    translate([0, 0, -1]) block([peg_side, peg_side, peg_length - 1]);
    block([peg_side - 3, peg_side - 3, peg_length]);
}

module socket() translate([0, 0, -1]) block([peg_side + 2 * play, peg_side + 2 * play, peg_length + 2]);

// Through the plane x = 0, where the tower meets the tray.
module flange_holes() for (at = flange_bolts)
    translate([0, at[0], at[1]]) rotate([0, 90, 0]) cylinder(d = bolt, h = 4 * wall, center = true);
