"""The ONNX files, and the code that trains and measures them."""
