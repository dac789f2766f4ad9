// A cradle for a 7-inch screen lying on its long edge. The Pi on its back hangs between the two cheeks.
include <dimensions.scad>

screen_height = 121;
screen_thickness = 16;  // where the cheeks hold it: measure yours
span = 150;             // from cheek to cheek, outside
cheek = 8;
lean = 25;              // degrees back from upright
lip = 9;                // lower than the bezel, so that it covers no picture
lift = 22;              // room under the screen for a plug
rest = 0.6 * screen_height;
base = [-screen_thickness - 14, 85];  // front and back

assert(screen_height * sin(lean) + 20 < base[1], "A tap at the top of the screen would tip the stand over.");

// The screen's own frame: its lower back edge is the origin.
module leaning() translate([0, lift]) rotate(-lean) children();

module profile() difference() {
    hull() {
        translate([base[0], 0]) square([base[1] - base[0], wall]);
        leaning() translate([0, rest]) square([6, 1]);
        leaning() translate([-screen_thickness - 5, lip - 1]) square([5, 1]);
    }
    leaning() translate([-screen_thickness - 2 * play, 0]) square([screen_thickness + 2 * play, screen_height]);
    leaning() translate([-100, lip]) square([100, screen_height]);
}

module stand() must_fit_bed([base[1] - base[0], span, lift + rest]) {
    for (side = [-1, 1]) translate([0, side * (span - cheek) / 2, 0])
        rotate([90, 0, 0]) linear_extrude(cheek, center = true) profile();
    for (x = [base[0] + 12, base[1] - 14]) translate([x, 0, 0]) block([18, span - cheek, wall]);
}

module screen() rotate([90, 0, 0]) linear_extrude(190, center = true)
    leaning() translate([-screen_thickness, 0]) square([screen_thickness, screen_height]);

stand();
