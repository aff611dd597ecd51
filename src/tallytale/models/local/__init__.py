"""The embedded model: fetched, converted if need be, and run by llama.cpp in a child process."""
