"""What people bring or write: cards, lorebooks, chats, and worlds that are only data."""
