mod exercises;
mod reviews;
