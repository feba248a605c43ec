"""Makes the files in `models/sheets/`: the landmarks of the printed sheet, and the reader of its cells."""
