# Columns: second, third, home, a double or triple steal, hit and run. Every cell is house.
version: 1
title: Steal chart
columns: [13, 14, 15, 16, 17]
rows:
  pitch A: [Out, Out, Out, As the lead runner, Out]
  pitch B: [Safe, Out, Out, As the lead runner, "Groundout, all advance"]
  pitch C: [Safe, Safe, Safe, As the lead runner, "Groundout, all advance"]
  pitch D: [Out, Out, Out, As the lead runner, "Lineout, double play"]
  pitch E: [Safe, Safe, Out, As the lead runner, "Groundout, all advance"]
  pitch F: [Safe, Safe, Out, As the lead runner, "Single, runners take 2"]
  pitch G: [Out, Out, Out, As the lead runner, Out]
