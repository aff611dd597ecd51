# The phone's apps. Each icon is a path, stroked on a 24 by 24 grid.
chats: {name: {en: Chats, zh: 消息}, colour: "#2f9e5f", docked: true, icon: "M12 4c5 0 8 3 8 7s-3 7-8 7l-2-.2L6 20l.5-3.500C5 15 4 13 4 11c0-4 3-7 8-7zM9 11h.1M12 11h.1M15 11h.1"}
feed: {name: {en: Moments, zh: 朋友圈}, colour: "#e0762d", docked: true, icon: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM12 9h7M15 12v7M12 15H5M9 12V5"}
contacts: {name: {en: Contacts, zh: 通讯录}, colour: "#3f7fd4", docked: true, icon: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c0-3 3-5 7-5s7 2 7 5"}
map: {name: {en: Map, zh: 地图}, colour: "#d24b55", docked: true, icon: "M12 21c-4-5-6-8-6-11a6 6 0 0 1 12 0c0 3-2 6-6 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"}
calendar: {name: {en: Calendar, zh: 日历}, colour: "#c8473f", icon: "M4 6h16v14H4zM4 10h16M8 4v4M16 4v4M8 14h2M14 14h2M8 17h2"}
weather: {name: {en: Weather, zh: 天气}, colour: "#3a9ad1", icon: "M8 19a3.500 3.500 0 0 1 0-7 5 5 0 0 1 9.500 1 3 3 0 0 1-.5 6zM7 8a3 3 0 0 1 5-1M8 3v1M3 8h1M4 4l1 1"}
buzz: {name: {en: Buzz, zh: 传闻}, colour: "#6a58b5", icon: "M6 20V10a6 6 0 0 1 12 0v10l-3-2-3 2-3-2zM10 10v1M14 10v1"}
ties: {name: {en: Ties, zh: 关系}, colour: "#d4588f", icon: "M12 19c-5-4-8-6-8-10a4 4 0 0 1 8-1 4 4 0 0 1 8 1c0 4-3 6-8 10z"}
shop: {name: {en: Shop, zh: 商店}, colour: "#d99a1c", icon: "M3 5h3l2 10h10l2-7H7M9 19h.1M17 19h.1"}
bag: {name: {en: Bag, zh: 背包}, colour: "#96673f", icon: "M6 20V11a6 5 0 0 1 12 0v9zM10 6V4h4v2M9 20v-6h6v6"}
wardrobe: {name: {en: Wardrobe, zh: 衣橱}, colour: "#a557b8", icon: "M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4a3 2 0 0 1-6 0z"}
clubs: {name: {en: Clubs, zh: 社团}, colour: "#219488", icon: "M6 21V4M6 5h13l-3 4 3 4H6"}
jobs: {name: {en: Jobs, zh: 兼职}, colour: "#5d7187", icon: "M4 8h16v11H4zM9 8V5h6v3M4 13h16M12 12v2"}
grades: {name: {en: Grades, zh: 成绩}, colour: "#4d8f3a", icon: "M4 19L9 5l5 14M6 14h6M18 6v6M15 9h6"}
