"""A small made-up download in SABR's form: two teams of a season that is not bundled."""

import zipfile

POSITIONS = ["C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "C"]


def tables(year=2031, league="AL"):
    rows = {
        "Teams": ["yearID,lgID,teamID,G,W,L,name,park"],
        "People": ["playerID,nameFirst,nameLast,bats,throws"],
        "Batting": ["playerID,yearID,stint,teamID,G,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,IBB,HBP,SH,SF,GIDP"],
        "Pitching": ["playerID,yearID,stint,teamID,W,L,G,GS,CG,SHO,SV,IPouts,H,ER,HR,BB,SO,HBP,BFP,R"],
        "Fielding": ["playerID,yearID,stint,teamID,POS,G,InnOuts,PO,A,E,DP"],
        "Appearances": ["yearID,teamID,playerID,G_all,G_lf,G_cf,G_rf,G_dh"],
    }
    for team, name in (("OWL", "Oak Hill Owls"), ("ELK", "Elm Creek Elks")):
        rows["Teams"].append(f"{year},{league},{team},100,55,45,{name},The Yard")
        for n, position in enumerate(POSITIONS):
            key, games = f"{team}b{n}", 90 if n < 8 else 10
            outfield = ",".join(str(games * (n == place)) for place in (5, 6, 7))
            rows["People"].append(f"{key},José,Peña{'abcdefghi'[n]},{'LRB'[n % 3]},R")
            rows["Batting"].append(
                f"{key},{year},1,{team},{games},380,50,{95 + n},20,2,{n},45,5,,35,60,,3,2,,"
            )
            rows["Fielding"].append(f"{key},{year},1,{team},{position},{games},,200,80,6,9")
            rows["Appearances"].append(f"{year},{team},{key},{games},{outfield},0")
        for n in range(3):
            key = f"{team}p{n}"
            rows["People"].append(f"{key},Lefty,Arm{'abc'[n]},L,{'LSB'[n]}")
            for stint in (1, 2):
                rows["Pitching"].append(
                    f"{key},{year},{stint},{team},9,7,20,16,4,1,0,450,150,65,9,50,90,4,0,70"
                )
    return rows


def write_zip(path, rows, encoding="utf-8-sig"):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for name, lines in rows.items():
            download.writestr(f"lahman_csv/{name}.csv", "\r\n".join(lines).encode(encoding))
    return path
