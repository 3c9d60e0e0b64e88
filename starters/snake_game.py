# LeetCode 353, "Design Snake Game". Check it with: snakeline judge snake_game.py
from typing import List


class SnakeGame:
    def __init__(self, width: int, height: int, food: List[List[int]]):
        """Foods are [row, column], and appear one at a time."""
        self.width = width
        self.height = height
        self.food = food

    def move(self, direction: str) -> int:
        """Takes "U", "D", "L" or "R". Returns the score, or -1 on a crash."""
        raise NotImplementedError(f'move("{direction}") is not written yet')
