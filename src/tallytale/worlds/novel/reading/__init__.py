"""From a file to chapters and passages. No model is involved."""
