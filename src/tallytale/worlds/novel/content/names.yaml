# What tells a full name from a title or a nickname, and a woman from a man. In lower case, or Simplified Chinese.
titles: mr mrs ms miss dr doctor sir lady lord madam madame master mistress captain capt colonel col major general lieutenant sergeant inspector professor prof reverend rev father mother brother sister aunt uncle cousin king queen prince princess duke duchess count countess old young little big dear poor
surnames: 赵钱孙李周吴郑王冯陈卫蒋沈韩杨朱秦尤许何吕施张孔曹严华魏陶姜戚谢邹苏潘葛范彭鲁韦马苗方俞任袁柳史唐费薛雷贺倪汤罗毕郝常傅齐康伍余顾孟黄穆萧姚邵汪毛狄戴宋庞熊纪舒项祝董梁杜阮蓝季贾江童颜郭梅林钟徐邱骆高夏蔡田樊胡凌霍虞卢莫丁邓洪包左崔龚程邢裴陆荀甄段焦侯武刘詹叶黎乔谭温庄柴瞿阎廖耿聂曾关岳殷敖白
long_surnames: 司马 欧阳 诸葛 上官 夏侯 皇甫 尉迟 公孙 慕容 长孙 宇文 司徒 令狐 东方 独孤 南宫 西门 端木 呼延
# The end of a form of address.
addresses: 先生 姑娘 小姐 公子 大人 夫人 太太 掌柜 老板 员外 大夫 郎中 秀才 将军 丞相 太守 都督 教头 提辖 捕头 镖头 长老 法师 道长 真人 和尚 行者 大圣 大王 天王 菩萨 师傅 师父 妹妹 奶奶 [叔伯婶爷兄弟哥姐妹嫂娘妈婆公翁氏某生僧郎儿王帝妃后母怪精总]
women: mrs ms miss lady madam madame mistress queen princess duchess countess aunt mother sister daughter wife widow niece grandmother woman girl maid housemaid nun landlady postmistress governess hostess actress waitress witch 姑娘 小姐 夫人 太太 娘子 大娘 新娘 老板娘 女儿 女子 女人 女孩 少女 侍女 妇人 老妇 寡妇 妻子 母亲 丫头 丫鬟 公主 皇后 尼姑 婆婆 奶奶 姐姐 妹妹 大姐 婶 嫂
men: mr sir lord master king prince duke uncle father brother son husband widower nephew grandfather man gentleman boy lad fellow monk priest landlord stationmaster butler 先生 公子 少爷 老爷 男子 男人 男孩 少年 汉子 大汉 老汉 老头 老者 书生 和尚 道士 儿子 丈夫 父亲 皇帝 大王 伙计 哥哥 弟弟 大哥 大叔
anyone: someone somebody stranger figure voice child friend visitor newcomer passenger traveller traveler guest servant porter guard soldier officer constable inspector doctor nurse clerk driver rider cook keeper innkeeper merchant captain other dog horse cat \w+man \w+keeper 人 者 客 孩子 掌柜 老板 大夫 差役 官 兵 仆 师父 妖 怪 神 仙 狗 马 猫
# What a sentence may be about with nobody in it.
scenery: doors? windows? lamps? light fire candles? rain wind fog mist snow bell clock air room floor water tide smoke shadows? silence darkness sun moon sky draught cold smell sound fear dread relief panic 门 窗 灯 烛 火 雨 风 雾 雪 钟 水 烟 天色 月光 夜色 四下 四周 寒意 恐惧
