# LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake_game.py
from typing import List


class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        """The snake starts as one cell at row 0, column 0. Foods are [row, column], one at a time."""
        self.width = width
        self.height = height
        self.food = food

    def move(self, direction: str) -> int:
        """Moves "U", "D", "L" or "R". Returns the score, or -1 if the snake hits an edge or itself."""
        raise NotImplementedError(f'move("{direction}") is not written yet')
