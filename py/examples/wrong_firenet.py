"""Wrong on purpose: builds on the first safe cell, in reading order, and never reconsiders."""

while n := int(input()):
    column_held = [False] * n
    blockhouses = 0
    for _ in range(n):
        row_held = False
        for c, cell in enumerate(input()):
            if cell == "X":
                row_held = column_held[c] = False
            elif not row_held and not column_held[c]:
                row_held = column_held[c] = True
                blockhouses += 1
    print(blockhouses)
