"""Wrong on purpose: pillars stop attacks along rows and columns, but not along diagonals."""


def attacks(rows: list[str], a: tuple[int, int], b: tuple[int, int]) -> bool:
    (r, c), (s, d) = a, b
    if r == s:
        return "1" not in rows[r][c:d]
    if c == d:
        return all(row[c] == "0" for row in rows[r:s])
    return s - r == abs(d - c)


def best(rows: list[str], free: list[tuple[int, int]]) -> tuple[int, int]:
    most, ways = 0, 1
    for i, cell in enumerate(free):
        size, count = best(rows, [b for b in free[i + 1 :] if not attacks(rows, cell, b)])
        if size + 1 >= most:
            most, ways = size + 1, count + (ways if size + 1 == most else 0)
    return most, ways


while n := int(input()):
    board = [input() for _ in range(n)]
    print(*best(board, [(r, c) for r in range(n) for c in range(n) if board[r][c] == "0"]))
