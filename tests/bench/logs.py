"""The results of a long benchmark, a line of JSON each, so that it can be stopped and taken up again."""

import json


def read_log(path):
    return [json.loads(line) for line in path.read_text().splitlines()] if path and path.exists() else []


def logged(result, path):
    if path:
        with path.open("a") as file:
            print(json.dumps(result), file=file)
    return result
