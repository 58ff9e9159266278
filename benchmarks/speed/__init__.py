"""How fast and how large Aspectra is: python -m benchmarks.speed DATA"""
