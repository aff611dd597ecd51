"""Character cards, lorebooks and chats, as SillyTavern writes them."""
