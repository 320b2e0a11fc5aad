"""The keys of an effect, one class each. A class in any module here is found and put to use."""
