// The parts put together, for the pictures in the build guide. Not for printing.
include <dimensions.scad>
use <arm.scad>
use <mast.scad>
use <stand.scad>
use <tower.scad>
use <tray.scad>

picture = "console";  // or "cutaway", or "parts"

module console() {
    color("SlateGray") render() tray();
    color("SeaGreen") translate([0, 0, wall]) linear_extrude(felt) inside();
    color("IndianRed") translate([-tray_length / 2 - wall, 0, 0]) render() tower();
    for (section = [0 : mast_sections - 1]) color(section % 2 ? "Silver" : "DarkGray")
        translate([0, mast_offset, tray_wall_height + section * section_length]) render() mast();
    color("SteelBlue") translate([0, 0, lens_height]) render() arm();
    color("Ivory") for (at = [[25, 22, 20], [-12, 30, 55], [45, -5, 70]])
        translate([at.x, at.y, floor_top]) rotate(at.z) block([die, die, die]);
    translate([240, 0, 0]) rotate(90) {
        color("SteelBlue") render() stand();
        color("#303840") screen();
    }
}

module cutaway() {
    color("IndianRed") render() intersection() {
        tower();
        translate([0, bed / 2, -1]) block([bed, bed, bed]);
    }
    color("Gold") rotate([90, 0, 0]) linear_extrude(0.2) projection(cut = true) rotate([-90, 0, 0]) tower();
}

module parts() {
    color("IndianRed") translate([-165, 10, 0]) rotate(-50) render() tower();
    color("SlateGray") translate([-20, 0, 0]) render() tray();
    color("Silver") for (section = [1 : mast_sections]) translate([50 + 40 * section, 130, 0]) render() mast();
    color("SteelBlue") translate([110, -90, 0]) render() arm();
    color("SteelBlue") translate([240, 0, 0]) rotate(90) render() stand();
}

if (picture == "console") console();
if (picture == "cutaway") cutaway();
if (picture == "parts") parts();
