"""Chinese and English: bilingual text, the files that it comes from, and matching across spellings."""
