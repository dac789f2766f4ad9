// The arm on top of the mast. The camera lies on it and looks down through the window, with its ribbon
// towards the mast. A reading tower's Pi Zero screws on behind. The lens is at the origin.
include <dimensions.scad>

plate = 5;
standoff = 3;  // with the plate, this brings the lens level with the underside
camera_holes = [for (x = [-10.5, 10.5], y = [0, -12.5]) [x, y]];
zero_start = mast_offset + mast_side / 2 + 12;
zero_holes = [for (x = [-11.5, 11.5], y = [0, 58]) [x, zero_start + y]];
width = 32;
front = -19;
rear = zero_start + 64;

module arm() must_fit_bed([width, rear - front, peg_length]) difference() {
    union() {
        translate([0, (front + rear) / 2, 0]) block([width, rear - front, plate]);
        translate([0, mast_offset, 0]) block([mast_side, mast_side, peg_length]);
        for (at = concat(camera_holes, zero_holes)) translate(at) cylinder(d = 4.6, h = plate + standoff);
    }
    translate([0, -3, -1]) block([15, 22, plate + 2]);
    translate([0, mast_offset, 0]) socket();
    // Narrow enough for M2 and M2.5 screws to cut their own threads.
    for (at = camera_holes) translate(at) cylinder(d = 1.8, h = 3 * plate + 5, center = true);
    for (at = zero_holes) translate(at) cylinder(d = 2.3, h = 3 * plate + 5, center = true);
}

arm();
