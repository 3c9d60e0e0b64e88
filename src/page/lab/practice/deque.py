# What a learner's speed is compared with: the usual answer, a deque and a set.
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height = width, height
        self.food = deque(map(tuple, food))
        self.body = deque([(0, 0)])
        self.taken = {(0, 0)}

    def move(self, direction):
        down, right = STEPS[direction]
        row, column = self.body[-1]
        row, column = head = (row + down, column + right)
        if not (0 <= row < self.height and 0 <= column < self.width):
            return -1
        if self.food and self.food[0] == head:
            self.food.popleft()
        else:
            self.taken.remove(self.body.popleft())
        if head in self.taken:
            return -1
        self.body.append(head)
        self.taken.add(head)
        return len(self.body) - 1
