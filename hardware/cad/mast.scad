// One section of the camera mast. Print `mast_sections` of them (two, as shipped), upright, with a brim.
include <dimensions.scad>

module mast() must_fit_bed([mast_side, mast_side, section_length + peg_length]) difference() {
    union() {
        block([mast_side, mast_side, section_length]);
        translate([0, 0, section_length]) peg();
    }
    socket();
}

mast();
