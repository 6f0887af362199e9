"""Wrong on purpose: counts the two chessboard colours in each slick and takes the smaller."""

for case in range(1, int(input()) + 1):
    n = int(input())
    oil = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "#"}
    scoops = 0
    while oil:
        slick = [oil.pop()]
        for r, c in slick:
            for neighbour in oil & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                oil.remove(neighbour)
                slick.append(neighbour)
        dark = sum((r + c) % 2 for r, c in slick)
        scoops += min(dark, len(slick) - dark)
    print(f"Case {case}: {scoops}")
