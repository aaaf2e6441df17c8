### Everything that players read, in Chinese. It is model-translated from en.ftl.

game-title = 面包与马戏
game-tagline = 四支队伍，一位皇帝，灶台永远不够用

## Shared words

back = 返回
to-lobby = 调整比赛
to-title = 返回主菜单
to-workshop = 返回工坊
to-road = 继续上路
to-feast = 回到宴席
prompt-choose = 选择
prompt-join = 加入
prompt-leave = 离开
player-alone = 你
team-bot = { $team }电脑{ $number }
character-legionary = 军团兵
character-grandmother = 奶奶
character-goose = 大鹅
character-gaul = 高卢人
character-lion = 狮子
character-skeleton = 排骨
character-senator = 元老
character-vestal = 女祭司
character-chef = 大厨
character-donkey = 驴子
character-elephant = 大象
character-medusa = 美杜莎
character-bacchus = 酒神
seconds = { $count }秒
points-exactly = { $points }
points-at-least = { $points }+
points-between = { $points }～{ $most }+
hot-pot-needs = +任{ $count }种
place = 第{ $place }
content-faults = 文件中有{ $count }处错误，运行“circenses check”可全部列出。游戏暂用上一个正常的版本。
content-warnings = 数据文件夹有{ $count }条警告，运行“circenses check”可全部列出。
content-reloaded =
    { $more ->
        [0] 已重新载入{ $first }
       *[other] 已重新载入{ $first }及另外{ $more }项
    }

## Title

title-kitchen = 厨房
title-duel = 卡牌对决
title-arena = 角斗
title-festival = 庆典
title-replays = 回放
title-workshop = 工坊
title-packs = 扩展包
title-quit = 退出
title-adventures = 冒险
title-extras = 更多内容
title-about-kitchen = 最多四支队伍争相为皇帝做菜。投掷、偷菜、设陷阱！
title-about-duel = 鹅、元老和变质的牡蛎，与朋友或机器人一决高下。
title-about-arena = 看穿藏起来的角斗士，再把朋友推到他面前。
title-about-festival = 三个项目玩一整晚，由最后一名选择下一项。
title-about-adventures = 一起在路上或盛宴中做菜，或独自踏上晋升之路。
title-about-online = 邀请远方的朋友，或加入他们的游戏。
title-about-extras = 工坊、扩展包和回放。
title-about-road = 同一支队伍闯过一间间厨房，赢取星星。一至八人。
title-about-feast = 在不断变化的厨房里一轮接一轮地上菜，并投票选择法令。一至八人。
title-about-cursus = 从财务官到皇帝的一连串卡牌对决。挑选卡牌，收集遗物。单人。
title-about-workshop = 添加菜品、绘制地图或编写卡牌。需要鼠标和键盘。
title-about-packs = 安装朋友的作品，并选择启用哪些。
title-about-replays = 重看最近的比赛，留下最精彩的。

## Lobby

heading-kitchen = 谁来掌勺？
heading-festival = 谁来赴会？
heading-spectacle = 谁来开跑？
heading-duel = 谁来对决？
heading-classic = 谁自告奋勇？
heading-road = 谁来上路？
heading-feast = 谁敢掌勺？
game-kitchen = { title-kitchen }
game-festival = { title-festival }
game-spectacle = { spectacle-name }
game-duel = { title-duel }
game-classic = { classic-name }
game-road = 罗马之路
game-feast = 皇帝的盛宴
lobby-more = 更多
lobby-wins = 今晚胜场
lobby-versus = 对
lobby-together = 全员一队
lobby-watching = 观战
lobby-deck-size = { $cards }张牌
lobby-seat-help = { $name }（{ $device }）：按左右选角色，准备好就按确认。
lobby-guest-help = 客人可借用任何人的键盘或手柄。按确认送客。
lobby-name-help = 按确认输入名字。按左右可找回在这里玩过的人。
lobby-profile = { $name }：玩过{ $games }局，赢了{ $wins }局，庆典夺冠{ $crowns }次。
lobby-go =
    { $people ->
        [0] 加入
        [1] 开始
       *[other] 准备（{ $ready }/{ $people }）
    }
lobby-length = 限时{ $length }
lobby-length-help = 厨房营业多久。
lobby-teams-help = 让最后一支电脑队回家。减无可减时，它们会全部回来。
lobby-twists-on = 花样：开
lobby-twists-off = 花样：关
lobby-twists-help = 从第二轮起，每轮都有新花样：狮子、大火，或是第二名角斗士。
lobby-duel-rules-help = 组一副牌，或调整对决的数值。
lobby-profiles-help = 所有留过名的人，以及他们吹牛的本钱。
lobby-teams = { $count }支队伍
lobby-house-rules-on = 休闲规则：开
lobby-house-rules-off = 休闲规则：关
lobby-house-rules-help = 休闲规则更厚道：菜不容易烧焦，谁先放料灶台就归谁，不会被连续眩晕，同时挂出的订单也只有几张。
lobby-preset-balanced = 天赋：均衡
lobby-preset-contest = 天赋：原赛
lobby-preset-help = 均衡天赋个个值得选。按原赛的数值，赢的多半是跑步健将。
lobby-program-help = 让你写的程序来操控这支队伍的电脑玩家。
lobby-sides-pairs = 分队：两人一队
lobby-sides-halves = 分队：四对四
lobby-sides-together = 分队：全员一队
lobby-sides-mixed = 分队：混合
lobby-sides-help = 每队人数不限。各人也可以在自己的座位上方换队。
lobby-too-many-teams = 本地图只容纳前{ $count }支队伍
lobby-too-many-chefs = 这里只容得下{ $count }人
program-heading = { $team }队的程序
program-help = 参照机器人编写指南，用任何语言写一个程序。游戏会启动它，把厨子看到的告诉它，再照它的回答行动。请输入运行它的命令。
program-example = python3 bots/example.py
program-warning = 每局开始时，它会以你的身份在命令行中运行。请只运行你信任的程序。
program-seat = 让它上场
program-dismiss = 不用程序
program-failed = { $team }队的程序已被停止：{ $cause }
seat-nobody = 空位
seat-program = 你的程序
seat-guest = 添加客人
seat-name = 你的名字
seat-name-taken = 已在场
seat-team = 队伍
device-left = 键盘左侧
device-right = 键盘右侧
device-pad = 手柄

## Phones, on the big screen

phones-use = 用手机玩
phones-about = 手机就是手柄。扫码后在浏览器里玩，什么都不用装。
phones-heading = 每部手机都是手柄
phones-scan = 扫码加入
phones-stuck = 连不上？
phones-how = 连上和这台电脑相同的 Wi-Fi，再用相机扫描二维码。
phones-nobody = 还没有人来。
phones-help = 还没有人连上。访客、酒店和校园 Wi-Fi 常会隔离设备：请改用主网络，或让大家都连同一部手机的热点。
    也可能是防火墙在拦：请允许本游戏使用专用网络。
    关掉 VPN；如果这台电脑连着多个网络，试试下一个。
phones-no-network = 这台电脑没有连接任何网络。请连上 Wi-Fi 或手机热点后重试，不需要互联网。
phones-failed = 游戏无法接入手机：{ $error }
phones-next-network = 换个网络
phones-change-code = 更换二维码
phones-stop = 停用手机
phones-remove = 移除
phones-joining = { $name }（加入中）
phones-asleep = { $name }（休眠）
pause-asleep = { $name }的手机休眠了，唤醒它就能继续。
festival-asleep = { $name }：唤醒手机即可回到座位。
turn-asleep = { $name }：快唤醒手机，轮到你了。
turn-on-phone = 正在手机上操作
turn-take-over = 改用大屏幕

## Play between machines

turn-elsewhere = 等对方出牌
online-title = 联机游戏
online-host = 创建游戏
online-host-about = 给朋友发一份邀请。不用注册账号，你的扩展包会自动带过去。
online-hosting = 你的游戏已开放。查看邀请，以及谁来了。
online-join = 加入游戏
online-join-about = 粘贴邀请，或选一个局域网里的游戏。沙发上的人都能一起来。
online-relay = 中继
online-relay-about = 中继帮两台设备找到彼此，无法直连时还会替它们转发。
online-relay-public = 创建游戏会使用 iroh 开发者运营的公共中继。它能看到你的地址，看不到你的游戏。
online-relay-none = 不使用中继。只有能直接互通的设备才能一起玩。
online-relay-own = 将使用中继 { $url }。它能看到你的地址，看不到你的游戏。
online-relay-silent = 中继没有响应，只有同一局域网里的朋友一定能进来。
online-use-public = 公共中继
online-use-none = 不使用
online-use-own = 用这个
online-bad-relay = 中继地址应以 https:// 或 http:// 开头。
online-by-invitation = 使用邀请
online-invitation-hint = 房主发来的那一行
online-paste = 粘贴
online-go = 加入
online-nearby = 局域网里的游戏
online-nobody-nearby = 附近还没有人创建游戏。一有就会显示在这里。
online-game-of = { $name } 的游戏
online-calling = 正在连接房主
online-calling-about = 条条大路都能到，只是有的要多走一会儿。
online-knocking = 正在敲门
online-knocking-about = 已请房主放你进去。
online-loading = 正在打开行李
online-loading-about = 房主的地图和卡牌只借给这一局用。
online-waiting = 你已加入
online-waiting-about = 房主正在选择玩什么。
online-guests = 联机玩家
online-guests-about = 邀请、已加入的玩家，以及各自的延迟。
online-how = 把它发给朋友。拿到它的人都能进来。
online-copied = 已复制，粘贴到任意消息里即可。
online-copy = 复制邀请
online-opening = 正在开门……
online-new-invitation = 更换邀请
online-stop = 关闭房间
online-leave = 离开游戏
online-nobody = 还没有人来。
online-watcher = 观众
online-knock = { $name } 在敲门
online-knock-where = { $name } 在敲门，请到“联机玩家”里回应。
online-admit = 放行
online-relayed = 经中继
online-delay = { $milliseconds } 毫秒
online-cut-off = 已断线
online-lost = 与房主的连接已断开。正在重连，电脑玩家会先替你守着位子。
online-take-seat = 接替一个电脑玩家
online-next-game = 没有空位，这一局先观战。
online-no-invitation = 这不是邀请。邀请以“circenses”开头。
online-bad-invitation = 这份邀请不完整或被改动过，请重新完整复制。
online-old-invitation = 这份邀请已失效，请向房主要新的。
online-no-network = 无法使用网络：{ $cause }
online-bad-content = 无法读取房主的内容：{ $cause }
online-unanswered = 房主没有响应。游戏还开着吗？
online-host-version = 房主的版本是 { $theirs }，你的是 { $own }。两边版本必须相同。
online-guest-version = 有人用版本 { $theirs } 连接，而你的是 { $own }。两边版本必须相同。
online-removed = 房主请你离开了。
online-full = 这个游戏已经容不下更多设备了。
online-closed = 房主关闭了游戏。你看到的内容已存入回放。
online-too-much = 房主的扩展包超过了可传输的 64 MiB。
online-nonsense = 房主发来了不可能出现的数据，已自动离开。

## A phone's own screen

phone-join = 快来赴宴！
phone-enter = 我来了！
phone-leave = 改名字
phone-previous = 上一个
phone-next = 下一个
phone-lost = 正在寻找游戏……
phone-wrong-code = 这个二维码已失效，请扫描大屏幕上的。
phone-removed = 主人请你离席了。
phone-moved = 你已在另一个标签页里继续游戏。
phone-too-many = 连入的手机已经太多了。
phone-look-up = 请看大屏幕！
phone-next-game = 回到大厅就有你的座位。
phone-full = 八个座位都有人了。
phone-who = 你是哪一位？
phone-claim = 我是{ $name }
phone-which-game = 玩点什么？
phone-what-next = 接下来呢？
phone-ready = 准备好了！
phone-unready = 等一下！
phone-waiting-for = 在等{ $names }
phone-waiting-for-host = 在等主人
phone-stick = 拇指随便放
phone-add-to-pot = 下锅
phone-ask = 要菜
phone-empty-handed = 两手空空
phone-stunned = 眼冒金星！
phone-ignored = 没人注意到你
phone-your-pick = 下一场由你来选！
phone-plead = 向{ $who }求个情
phone-secret = 只有你看得到
phone-shared = 大屏幕上也能看到
phone-opening = 你的起手牌
phone-base = 基地
phone-slide = 上滑出牌
phone-no-cards = 没有手牌了
phone-keyword = { $name }：{ $text }
phone-rival = 对面
phone-choose-target = 选择目标
phone-choose-lane = 选择战位
phone-lane = { $number }号战位
phone-facing = 正对{ $card }
phone-facing-nobody = 对面没人
phone-bet-on = 押{ $name }
phone-bet = 押在{ $name }身上的桂冠：{ $laurels }

## Profiles

profiles-heading = 名人堂
profiles-none = 雕像底座还空着。在大厅留下大名，罗马会记住你。
profiles-fault = 玩家档案目前无法保存，文件已保持原样。{ $fault }
profile-games = 局数
profile-wins = 胜场
profile-crowns = 庆典
profile-dishes = 上菜
profile-forget = 除名
profile-forget-sure = 真要除名？

## Kitchen

call-start = 开火！
call-end = 时间到！
clock = 剩余时间
clock-ending = 即将打烊
orders-more = +{ $count }
controls-move = 移动
controls-grab = 拿／放
controls-cook = 点火／投掷
controls-item = 用道具
controls-dash = 冲刺
controls-point = 要菜
controls-pause = 食谱
controls-swap = 交换厨子
tips-none = 按顺序上菜有小费
tips-streak = 小费+{ $percent }%
offer-serve = 上菜
offer-take-pot = 出锅
offer-put = 放下
offer-bin = 扔掉
offer-take = 拿起
offer-swap = 交换
offer-tip-out = 按住倒掉
offer-throw = 投掷
offer-light = 点火
offer-chop = 按住切菜
offer-pull = 拉动
offer-reverse = 反转
offer-use = 使用
offer-season = 加鱼露上菜
offer-hot-pot = 做成香锅
offer-hide = 埋在这里
offer-open-gate = 开门
offer-drop = 丢下
offer-jump = 传送
offer-cancel = 取消
refusal-held = 对手的灶台
refusal-banned = 先散散味儿
refusal-not-ordered = 没人点这道菜
refusal-protected = 对手的锅
refusal-restocking = 补货中…
pot-ready = 好了
pot-hurry = 快！
pot-burnt = 焦了

## Pause

pause-heading = 已暂停
pause-resume = 继续
pause-bot-plays = 交给电脑
pause-book = 食谱与道具
pause-restart = 重新开始
pause-vacancy = { $name }没有手柄。在任一空闲手柄上按个键，即可入座。
book-heading = 食谱
book-items = 道具
book-items-help = 轻按道具键使用，按住则瞄准投掷。多数道具在技术人员手里更强。埋在脚下的都看不见，只触发一次，也不伤自己人。
book-page = 第{ $page }/{ $pages }页
book-intermediate = 做菜用的中间产物
book-help = 把材料放上灶台，点火，赶在烧焦前出锅；标着菜刀的改用砧板。箭头后的材料，要先用箭头前的材料做出来。趁订单还挂在绳上，把菜端给皇帝。

## Results

results-winner = { $team }队获胜！
results-tie = 不分胜负！
results-rematch = 再来
results-served =
    { $count ->
        [0] 一道菜也没上
       *[other] 上了{ $count }道菜
    }
results-chart = 得分走势
results-no-awards = 皇帝没看出谁配得上奖章。
award-throw = 掷铁饼者
award-throw-detail = { $who }：一掷{ $count }格，正中目标
award-burnt = 尼禄的琴
award-burnt-detail = { $who }：烧焦了{ $count }锅
award-served = 御前红人
award-served-detail = { $who }：上了{ $count }道菜
award-stolen = 顺手牵锅
award-stolen-detail = { $who }：端走对手{ $count }锅菜
award-trapped = 还有你？
award-trapped-detail = { $who }：坑了对手{ $count }次
award-dark = 下毒高手
award-dark-detail = { $who }：做了{ $count }份黑暗料理
award-lit = 圣火守护者
award-lit-detail = { $who }：点了{ $count }次火

## Items

item-tiger_shoes = 虎头凉鞋
item-tiger_shoes-help = 带在身上，跑速提高{ $percent }%。与虎谋皮，居然谋成了。
item-speed_buff = 墨丘利神行水
item-speed_buff-help = 一口闷，跑速提高{ $percent }%，持续{ $plain }秒。拐弯概不负责。
item-strength_buff = 大力神补酒
item-strength_buff-help = { $plain }秒内扔得远得多。大力出奇迹。
item-telescope = 阿耳戈斯之眼
item-telescope-help = 带在身上，看得更远。他还有九十九只，不差这一眼。
item-condiment = 罗马鱼露
item-condiment-help = 闻着臭，吃着香：上菜时加一点，多得{ $amount }%的分。放上灶台可做香锅。
item-fertilizer = 谷神的馈赠
item-fertilizer-help = 摊位今后的补货速度变为{ $amount }倍。配方别问，问就是纯天然。
item-breastplate = 军团胸甲
item-breastplate-help = 带在身上，替你挡一次税或圈套。碰上希腊火，就成铁板烧了。
item-space_gate = 雅努斯之门
item-space_gate-help = 移动标记，抬脚就到，什么都挡不住。
item-glue = 酒神的酒渣
item-glue-help = 黏糊糊的一摊，谁踩谁慢，持续{ $amount }秒。你也不例外。
item-mine = 隐形税
item-mine-help = 埋在脚下。此路是罗马开，对手踩中，留下{ $plain }分买路财。
item-trap = 恺撒的圈套
item-trap-help = 埋在脚下。对手来了，没看见，被征服了{ $plain }秒。
item-bomb = 希腊火
item-bomb-help = 埋在脚下。对手踩中，东西掉光，眼冒金星{ $plain }秒。

## Talents

talent-none = 无天赋
talent-none-help = 无天赋：老实做菜，不耍花招。
talent-runner = 跑步健将
talent-runner-help = 跑步健将：跑速提高{ $amount }%。
talent-strongman = 大力士
talent-strongman-help = 大力士：多扔{ $amount }格远。
talent-lucky = 幸运儿
talent-lucky-help = 幸运儿：每{ $amount }秒白得一件道具。
talent-cook = 厨师
talent-cook-help = 厨师：鱼露能让菜多得{ $amount }%的分，香锅可放{ $kinds }种食材。
talent-technician = 技术人员
talent-technician-help = 技术人员：多数道具更强、更持久，或范围更大。

## Teams

team-neptune = 海神
team-vulcan = 火神
team-sol = 日神
team-minerva = 智神

## Maps

map-classic = 经典
map-classic-blurb = 原汁原味的比赛：偌大的市场，全部的菜式，整整十分钟。
map-forum = 罗马广场
map-forum-blurb = 灶台在身边，摊位在天边。往回扔吧。
map-aqueduct = 引水渠
map-aqueduct-blurb = 鱼顺着水渠漂来。扳动水闸，就能先挑。
map-baths = 大浴场
map-baths-blurb = 每道菜都有一半在浴池对面。扔过来，或者滑着绕过去。
map-island = 孤岛
map-island-blurb = 摊位在两座小岛上，潮水轮流淹没两边的沙洲。
map-banquet = 御宴
map-banquet-blurb = 一个隔着长桌递菜，一个掌勺。你敢等香锅吗？
map-ostia = 奥斯提亚港
map-ostia-blurb = 鱼在码头上。总得有人踩着踏板。
map-circus = 大赛车场
map-circus-blurb = 灶台在赛道里圈，别的全在外头。
map-catacombs = 地下墓穴
map-catacombs-blurb = 密道通往另一间墓室，人能过，扔的东西也能过。
map-pompeii = 庞贝
map-pompeii-blurb = 天上掉石头，厨房一分钟比一分钟小。
map-capitol = 卡比托利欧山
map-capitol-blurb = 没人看着的东西，圣鹅都会叼走。打中它就能夺回来。
map-galley = 桨帆船
map-galley-blurb = 撞成两截，靠木板连着，不是这边进水就是那边进水。
map-emperors_feast = { game-feast }
map-forum_1 = 从蛋开始
map-forum_1-blurb = 一个拿番茄，一个拿鸡蛋。扔进锅里，点火。
map-forum_2 = 隔柜传菜
map-forum_2-blurb = 摊位在这边，灶台在那边。缺什么就喊，隔着柜台递过去。
map-forum_3 = 街心切菜铺
map-forum_3-blurb = 只有铺子里有砧板。要切的递进去，其余的绕着街跑。
map-forum_4 = 赶集日
map-forum_4-blurb = 商贩总把桌子摆到灶台前。谁够得着，谁掌勺。
map-aqueduct_1 = 顺水摸鱼
map-aqueduct_1-blurb = 番茄和鱼顺水漂来。趁还没冲走，赶紧捞。
map-aqueduct_2 = 一闸不容二厨
map-aqueduct_2-blurb = 材料漂过去，菜漂回来。扳水闸之前先商量好。
map-aqueduct_3 = 曲水流觞
map-aqueduct_3-blurb = 放进环形水渠，它自会转到要用的人手边。
map-aqueduct_4 = 只是漏了点水
map-aqueduct_4-blurb = 大水把路一条条淹掉。选好一边，开始扔吧。
map-baths_1 = 我来，我见，我滑
map-baths_1-blurb = 湿滑的过道最近。早点收脚，不然就靠墙来刹车。
map-baths_2 = 深水区
map-baths_2-blurb = 浴池太宽，扔不过去。滑到栈桥尽头再扔。
map-baths_3 = 冷、温、热
map-baths_3-blurb = 冷水厅取菜，温水厅切菜，再递进热水厅下锅。
map-baths_4 = 谁放的洗澡水
map-baths_4-blurb = 四个浴池轮流注水。趁水没来，备好材料，赶紧出锅。
map-ostia_1 = 走跳板
map-ostia_1-blurb = 鱼在船上，拉下拉杆，趁跳板还没升起赶紧过去。
map-ostia_2 = 站稳别动
map-ostia_2-blurb = 站在踏板上切菜，等掌勺的给皇帝上完菜回来再走开。
map-ostia_3 = 全员上甲板
map-ostia_3-blurb = 谁也上不了船、下不了船：食材往船上扔，菜往岸上扔。
map-ostia_4 = 海神发脾气
map-ostia_4-blurb = 潮水和风暴会改变码头之间的路，别离拉杆太远。
map-catacombs_1 = 黄泉近道
map-catacombs_1-blurb = 别绕迷宫了：钻进密道，或者把食材从密道扔上灶台。
map-catacombs_2 = 送餐到墓
map-catacombs_2-blurb = 密道谁也走不到，把东西扔进去，再喊一声从哪头出来。
map-catacombs_3 = 墓室轮回
map-catacombs_3-blurb = 每间墓室只干一件事，顺着密道转圈：摊位、砧板、灶台、皇帝。
map-catacombs_4 = 天塌了也得上菜
map-catacombs_4-blurb = 墓顶一塌就互换分工，改从露出来的密道扔菜。
map-pompeii_1 = 局部有阵石
map-pompeii_1-blurb = 红砖地上会掉石头。要么边躲边切，要么绕远路。
map-pompeii_2 = 烫手山芋
map-pompeii_2-blurb = 扔过熔岩去切，再扔回来下锅。可别扔近了。
map-pompeii_3 = 只此一窗
map-pompeii_3-blurb = 所有东西都走一个窗口。递菜先喊一声，别排队。
map-pompeii_4 = 最后点单
map-pompeii_4-blurb = 熔岩一条街一条街地吞。赶紧起锅，跟着退潮往海边跑。
map-circus_1 = 一停二看三上菜
map-circus_1-blurb = 等战车过去再跑，或者把小吃从它头上扔过去。
map-circus_2 = 飞车外卖
map-circus_2-blurb = 掌勺的守在岛上，跑腿的沿着赛道买菜，统统往里扔。
map-circus_3 = 鹅过拔毛
map-circus_3-blurb = 桌上灶上的东西，圣鹅都会叼走。手递手地传吧。
map-circus_4 = 皇帝的盛宴
map-circus_4-blurb = 开宴、放水、排水、赛车！水来之前，先把桌子收干净。
map-camp = 军营
map-camp-blurb = 拉下拉杆，越过壕沟，顶着投石机去买菜。
map-market = 集市

## Foods

food-dark_dish = 黑暗料理
food-burnt_dish = 烧焦的菜
food-hot_pot = 香锅
food-wheat = 小麦
food-rice = 大米
food-tomato = 番茄
food-egg = 鸡蛋
food-beef = 牛肉
food-pork = 猪肉
food-potato = 土豆
food-lettuce = 生菜
food-milk = 牛奶
food-apple = 苹果
food-banana = 香蕉
food-dark_plum = 乌梅
food-hawthorn = 山楂
food-strawberry = 草莓
food-chicken = 鸡肉
food-wood_ear = 木耳
food-enoki = 金针菇
food-cabbage = 白菜
food-fish = 鱼
food-olives = 橄榄
food-cheese = 奶酪
food-herbs = 香草
food-honey = 蜂蜜
food-dates = 椰枣
food-flour = 面粉
food-noodles = 面条
food-bread = 面包
food-ketchup = 番茄酱
food-cooked_rice = 米饭
food-cream = 奶油
food-fillet = 鱼片
food-mince = 肉馅
food-dough = 面团
food-tomato_and_egg = 番茄炒蛋
food-tomato_egg_noodles = 番茄鸡蛋面
food-beef_noodles = 牛肉面
food-pork_on_rice = 猪肉盖饭
food-braised_chicken_rice = 黄焖鸡米饭
food-barbecue = 烤肉
food-fries = 薯条
food-plum_juice = 酸梅汤
food-hamburger = 汉堡
food-strawberry_sundae = 草莓圣代
food-popcorn_chicken = 鸡米花
food-wood_ear_and_egg = 木耳炒蛋
food-cake = 蛋糕
food-candied_haws = 冰糖葫芦
food-fruit_salad = 水果沙拉
food-moretum = 香草奶酪酱
food-epityrum = 橄榄酱
food-dulcia = 蜜渍椰枣
food-isicia = 罗马肉饼
food-patina = 罗马鱼羹
food-libum = 蜂蜜糕
food-grilled_bream = 烤鲷鱼

## Cards in words

sentence = { $phrase }。
list-sentences = { $first }{ $second }
list-and = { $first }、{ $second }
list-or = { $first }或{ $second }
amount-flat = { $number }
amount-percent = { $number }%
amount-per-x = { $amount }×X
turns = { $turns }回合
lasts-turns = 持续{ turns }。
lasts-for-good = 永久生效。
more-or-less =
    { $way ->
        [less] −
       *[more] +
    }
for-side =
    { $side ->
        [own] 你
        [rival] 对手
       *[both] 双方
    }
base-of-side =
    { $side ->
        [own] 己方基地
        [rival] 敌方基地
       *[both] 双方基地
    }
side-gets = { for-side }每回合
change-base_damage_percent = { base-of-side }承伤比例{ more-or-less }{ $amount }%
change-base_loss_per_fall = 角色倒下时，{ base-of-side }的损失{ more-or-less }{ $amount }
change-motivation_per_turn = { side-gets }干劲{ more-or-less }{ $amount }
change-move_cost = { for-side }的换位消耗{ more-or-less }{ $amount }
change-repeat_cost = { for-side }重复施放的加价{ more-or-less }{ $amount }
change-draw_per_turn = { side-gets }抽牌{ more-or-less }{ $amount }
change-hand_limit = { for-side }的手牌上限{ more-or-less }{ $amount }
change-charisma_per_turn = { side-gets }魅力{ more-or-less }{ $amount }
change-charisma_cap = { for-side }的魅力上限{ more-or-less }{ $amount }
kind-character = 角色
kind-action = 行动
kind-object = 物品
kind-event = 事件
kind-place = 地点
kind-relic = 宝物
rarity-common = 普通
rarity-rare = 稀有
rarity-epic = 史诗
rarity-divine = 神级

## Rules. $whom is who is reached, and $number says whether that is `one` or `many`. It is `self` where
## that goes without saying, and `tagged` where $whom is what costs or earns something.

rule-if = { $phrase }{ $condition }
rule-synergy = 每有一名其他{ $tags }，{ $phrase }
some-alteration = 规则旁注明的状态
some-tag = 与持有者同标签的角色
whom-allies = 友军
whom-rivals = 敌人
whom-facing-rival = 对面的敌人
whom-everyone = 所有角色
whom-tagged = 所有{ $tag }
whom-tagged-cards = { $tag }牌
whom-each-tagged = 每名{ $tag }
whom-own-spells = 自身技能
whom-rival-player = 对手
whom-both-players = 双方
share = { $odds }%
rule-damage-dealt = { $whom }造成的伤害{ more-or-less }{ $amount }
rule-damage-taken = { $whom }受到的伤害{ more-or-less }{ $amount }
rule-dodge = { $whom }有{ share }几率闪避
rule-damage-to = 对{ $whom }的伤害{ more-or-less }{ $amount }
rule-health =
    { $way ->
        [less] { $whom }每回合失去{ $amount }生命
       *[more] { $whom }每回合恢复{ $amount }生命
    }
rule-max-health = { $whom }生命上限{ more-or-less }{ $amount }
earns =
    { $number ->
        [self] 你
        [tagged] { $whom }使其一方
       *[other] { $whom }
    }
rule-charisma =
    { $form ->
        [percent] { earns }获得的魅力{ more-or-less }{ $amount }
       *[flat] { earns }每回合魅力{ more-or-less }{ $amount }
    }
rule-charisma-cost =
    { $number ->
        [self] 你的召唤费用{ more-or-less }{ $amount }
       *[other] { $whom }的召唤费用{ more-or-less }{ $amount }
    }
rule-charisma-cap = { earns }的魅力上限{ more-or-less }{ $amount }
rule-motivation = { earns }每回合干劲{ more-or-less }{ $amount }
rule-motivation-cost =
    { $number ->
        [self] 你的技能和卡牌消耗{ more-or-less }{ $amount }
        [tagged] { $whom }的干劲消耗{ more-or-less }{ $amount }
       *[other] { $whom }的技能和卡牌消耗{ more-or-less }{ $amount }
    }
rule-alteration =
    { $turns ->
        [0] { $whom }每回合获得{ $alteration }
       *[other] { $whom }每回合获得{ $alteration }，持续{ turns }
    }
rule-disable-attack = { $whom }无法攻击
rule-idle = 有{ share }几率{ rule-disable-attack }
if-chance = （{ $odds }%几率）
compared =
    { $comparison ->
        [notEqual] 不等于{ $value }
        [greater] 高于{ $value }
        [less] 低于{ $value }
        [greaterOrEqual] 不低于{ $value }
        [lessOrEqual] 不高于{ $value }
       *[equal] 恰为{ $value }
    }
if-healthPercentage = （生命{ compared }%时）
if-charismeAmount = （你的魅力{ compared }时）
if-motivationAmount = （你的干劲{ compared }时）
if-hasTag =
    { $comparison ->
        [notEqual] （{ $value }除外）
       *[equal] （仅限{ $value }）
    }
if-hasAlteration =
    { $comparison ->
        [notEqual] （没有{ $value }状态时）
       *[equal] （带有{ $value }状态时）
    }
if-activeLieu =
    { $comparison ->
        [notEqual] （不在{ $value }时）
       *[equal] （在{ $value }时）
    }
lever-damage-dealt-meaning = 改变目标造成的所有伤害
lever-damage-taken-meaning = 改变目标受到的所有伤害
lever-damage-to-meaning = 改变持有者对目标造成的伤害
lever-health-meaning = 在目标的回合开始时改变其生命，百分比按生命上限计算
lever-max-health-meaning = 在生效期间改变目标的生命上限，提高上限时还会治疗一次
lever-charisma-meaning = 改变获得的魅力：百分比每次获得都生效，固定值每回合生效一次
lever-charisma-cost-meaning = 改变角色和物品所需的魅力
lever-charisma-cap-meaning = 改变最多能存的魅力
lever-motivation-meaning = 改变回合开始时的干劲
lever-motivation-cost-meaning = 改变技能和卡牌消耗的干劲
lever-alteration-meaning = 在持有者的回合开始时施加状态；数值是持续的回合数，0表示按状态本身的时长
lever-disable-attack-meaning = 禁止目标施放伤害敌人的技能
target-self-meaning =
    { $about ->
        [players] 持有者一方的玩家
       *[characters] 持有者自身
    }
target-opponent-meaning =
    { $about ->
        [players] 对方玩家
       *[characters] 持有者正对面的敌人，没有则取最近的
    }
target-tagged-meaning = 双方所有带{ $tag }的角色
target-all-meaning =
    { $about ->
        [players] 双方玩家
       *[characters] 双方所有角色
    }
target-ownTeam-meaning =
    { $about ->
        [players] 持有者一方的玩家
       *[characters] 持有者一方的所有角色
    }
target-opponentTeam-meaning =
    { $about ->
        [players] 对方玩家
       *[characters] 对方的所有角色
    }

## Spells. $whom is "none" where the targets go without saying. $reach is then `none` too, and otherwise
## `ahead`, `aside`, `self` or `other`.

aim-random =
    { $team ->
        [rivals] 随机敌人
        [allies] 随机友军
       *[both] 随机角色
    }
aim-chosen =
    { $team ->
        [rivals] 一个目标
        [allies] 一名友军
       *[both] 任一角色
    }
aim-weakest =
    { $team ->
        [rivals] 最弱的敌人
        [allies] 最弱的友军
       *[both] 全场最弱者
    }
aim-all =
    { $team ->
        [rivals] 所有敌人
        [allies] 所有友军
       *[both] 所有角色
    }
aim-ahead = 正前方的敌人
aim-aside = 其他战位的一个目标
aim-self = 自身
aim-attacker = 攻击者
aim-own-base = 己方基地
aim-tagged = 带{ $tag }的{ $whom }
deed-times =
    { $times ->
        [1] { $phrase }
        [2] { $phrase }两次
       *[other] { $phrase }，共{ $times }次
    }
deed-damage =
    { $reach ->
        [none] 造成{ $what }伤害
        [ahead] 对正前方造成{ $what }伤害
        [aside] 对其他战位造成{ $what }伤害
       *[other] 对{ $whom }造成{ $what }伤害
    }
deed-damage-share =
    { $reach ->
        [none] 造成其生命上限{ $what }的伤害
       *[other] 对{ $whom }造成其生命上限{ $what }的伤害
    }
deed-heal =
    { $reach ->
        [none] 恢复{ $what }生命
       *[other] 为{ $whom }恢复{ $what }生命
    }
deed-draw-one = 抽1张牌
deed-draw = 抽{ $what }张牌
deed-gain-motivation = 获得{ $what }干劲
deed-gain-charisma = 获得{ $what }魅力
deed-drain-motivation = 扣除对手{ $what }干劲
deed-drain-charisma = 扣除对手{ $what }魅力
deed-add-tag =
    { $whom ->
        [none] 附加{ $what }
       *[other] 给{ $whom }附加{ $what }
    }
deed-apply =
    { $reach ->
        [none] 施加{ $what }
        [self] 获得{ $what }
       *[other] 对{ $whom }施加{ $what }
    }
deed-double = 伤害翻倍
deed-multiply = 伤害{ $what }
deed-disarm =
    { $whom ->
        [none] 缴械{ $what }
       *[other] 将{ $whom }缴械{ $what }
    }
deed-change-place = 前往另一地点
deed-go-to = 前往{ $what }
choice = { $phrase }（{ $odds }%）
range-from = 射程{ $nearest }+
range-up-to = 射程{ $furthest }以内
range-between = 射程{ $nearest }～{ $furthest }
once-a-turn = 每回合一次
when-summoned =
    { $holder ->
        [character] 登场时，{ $phrase }
       *[other] 友军登场时，{ $phrase }
    }
when-hit =
    { $holder ->
        [character] 被击中时，{ $phrase }
       *[other] 友军被击中时，{ $phrase }
    }
when-died =
    { $holder ->
        [character] 倒下时，{ $phrase }
       *[other] 友军倒下时，{ $phrase }
    }
when-base_hit = 己方基地被击中时，{ $phrase }
when-rival_died = 敌人倒下时，{ $phrase }
when-first_turn = 你的第一回合，{ $phrase }
when-turn_starts = 每回合，{ $phrase }
symptom-damage = 每回合失去{ $what }生命。
symptom-heal = 每回合恢复{ $what }生命。
symptom-deals = 造成的伤害{ more-or-less }{ $what }。
symptom-takes = 受到的伤害{ more-or-less }{ $what }。
symptom-motivates = 其一方每回合干劲{ more-or-less }{ $what }。
symptom-shield = 吸收{ $what }伤害。
symptom-miss = 攻击有{ share }几率落空。
symptom-stun = 无法施放技能或移动，结束后一回合内免疫眩晕。
alteration-stacks = 可叠加。
alteration-is-unique = 每方仅限一个。
keyword-ahead = 正前方
keyword-ahead-about = 只能打到正对面的战位。敌人只有一名时不受此限。
keyword-aside = 其他战位
keyword-aside-about = 打不到正对面的战位。敌人只有一名时不受此限。
keyword-disarm = 缴械
keyword-disarm-about = 无法施放造成伤害的技能。
keyword-drain = 扣除
keyword-drain-about = 对手失去这些点数。干劲从其下回合里扣。
keyword-x = X
keyword-x-about = 你选择花掉的干劲。
keyword-repeat = 重复施放
keyword-repeat-about = 同一回合内，角色每重复施放一次某个技能，其消耗就增加{ $cost }。
keyword-plain-tags = 别的卡牌会用到此类标签。

## Decks and settings

flaw-gone = 卡牌“{ $card }”已不存在。
flaw-divine = { $card }是神级卡，而神级卡未开启。
flaw-flagged = { $card }尚未完成，而未完成卡未开启。
flaw-relic = { $card }是宝物，不能放进牌组。
flaw-misplaced = { $card }在牌组里放错了位置。
flaw-copies = { $card }太多了：最多{ $most }张。
flaw-size = 现有{ $found }张牌，需要{ $wanted }张。
flaw-no-character = 至少要有一名角色。
flaw-characters = 现有{ $found }名角色，最多{ $wanted }名。
flaw-places = 现有{ $found }个地点，需要{ $wanted }个。
switch-on = 开
switch-off = 关
resolution-sequential = 轮流
resolution-simultaneous = 同时
setting-base_health = 基地生命
setting-max_characters = 战位
setting-object_slots = 物品栏
setting-motivation_per_turn = 每回合干劲
setting-base_damage_percent = 基地承伤比例（%）
setting-base_loss_per_fall = 倒下时基地损失
setting-move_cost = 换位消耗
setting-repeat_cost = 重复施放加价
setting-resolution = 回合结算
setting-peaceful_first_turn = 首回合禁止攻击
setting-turn_limit = 判平回合数
setting-deck_size = 牌组张数
setting-max_copies = 同名卡上限
setting-allow_divine = 神级卡
setting-allow_flagged = 未完成卡
setting-places_per_player = 牌组地点数
setting-shared_places = 公共地点数
setting-opening_hand = 起手牌数
setting-second_player_cards = 后手补牌
setting-draw_per_turn = 每回合抽牌
setting-hand_limit = 手牌上限
setting-starting_charisma = 初始魅力
setting-second_player_charisma = 后手补魅力
setting-charisma_per_turn = 每回合魅力
setting-charisma_cap = 魅力上限
setting-charisma_for_common = 普通卡赏金
setting-charisma_for_rare = 稀有卡赏金
setting-charisma_for_epic = 史诗卡赏金
setting-charisma_for_divine = 神级卡赏金
setting-summon_cost_of_common = 普通卡费用
setting-summon_cost_of_rare = 稀有卡费用
setting-summon_cost_of_epic = 史诗卡费用
setting-summon_cost_of_divine = 神级卡费用

## Duel set-up and deck builder

duel-rules-heading = 牌组与规则
duel-start = 开始
duel-not-ready = 尚未就绪
duel-you = 你
duel-menu = 菜单
bot-idle = 发呆电脑
bot-random = 随机电脑
bot-easy = 简单电脑
bot-normal = 普通电脑
bot-hard = 困难电脑
list-commas = { $first }，{ $second }
list-dots = { $first } · { $second }
settings-page = 规则{ $page }/{ $pages }
settings-reset = 全部重置
setting-conflict = “{ $setting }”不能大于“{ $bound }”。
deck-summary =
    { $count ->
        [0] { $cards }张牌
       *[other] { $cards }张牌。地点：{ $places }。
    }
deck-legal = 这副牌组可以上场。
deck-illegal = 这副牌组不能上场。
deck-unreadable = 你有一副牌组无法读取，已保持原样。{ $fault }
deck-edit = 编辑
deck-copy = 编辑副本
deck-new = 新建牌组
deck-name-new = 我的牌组{ $number }
deck-name-copy = { $name } { $number }
filter-kind = 类型：{ $value }
filter-rarity = 品级：{ $value }
filter-tag = 标签：{ $value }
filter-any = 不限
builder-page = 第{ $page }/{ $pages }页
builder-no-match = 没有符合条件的卡牌。
builder-empty = 选左边的卡牌可加入牌组，选这里的可移出。
builder-copies = { $copies }/{ $most }
builder-cards = 卡牌{ $found }/{ $wanted }
builder-characters = 角色{ $found }/{ $wanted }
builder-places = 地点{ $found }/{ $wanted }
builder-saved = 改动会自动保存。
builder-error = 牌组文件未能修改，仍是原样：{ $error }
builder-naming = 输入名称
builder-delete = 删除
builder-confirm-delete = 永久删除这副牌组？
builder-keep = 保留
prompt-add = 加入
prompt-remove = 移出
prompt-inspect = 查看
prompt-done = 完成

## The duel's table

lane-empty = 空战位
slot-empty = 物品栏
place-active = 当前地点
panel-base = 基地
panel-motivation = 干劲
panel-charisma = 魅力
rival-cards = 手牌{ $hand } · 牌库{ $deck }
deck-left = 牌库剩余
deck-empty = 再抽牌，基地扣{ $cost }生命
base-of = { $name }的基地
base-of-you = 你的基地
turn-of = { $name }的回合
turn-of-you = 你的回合
turn-of-both = 新的回合
turn-number = 第{ $turn }回合
turn-yours = 该你了！
turn-plan = 定下计划！
turn-waiting = 同时出招…
turn-end = 结束回合
turn-hurry = 加速
turn-slow-down = 减速
plans-revealed = 计划揭晓！
chain-cut = 够了！
move-button = 换位（{ $cost }）
x-is = X = { $x }
confirm-cast = 上！
confirm-sell = 卖出
confirm-cancel = 取消
opening-first = 你是先手
opening-second = 你是后手
opening-together = 双方暗中制定计划
opening-advice = 这手牌有{ $characters }名角色。角色负责战斗，也守护你的基地。你可以把整手牌换一次。
opening-keep = 保留
opening-redraw = 重抽
curtain-warning = 屏幕归你了。{ $rival }，不许偷看！
curtain-lift = 显示手牌
pause-concede = 认输
pause-concede-sure = 真要认输？
pause-concede-sure-as = { $name }，真要认输？
pause-concede-as = { $name }认输
verdict-you-win = 你赢了！
verdict-wins = { $name }获胜！
verdict-draw = 平局！
verdict-base-fell = 第{ $turn }回合，一方基地陷落。
verdict-conceded = 第{ $turn }回合，一方认输。
verdict-both-fell = 第{ $turn }回合，双方基地一同陷落。
verdict-out-of-turns = 打完第{ $turn }回合，双方基地仍屹立不倒。
hint-lane = 选一个战位。正对面的距离为1，每偏一位再加1。
hint-sell = 卖出{ $card }？
hint-unspent = 你还剩{ $motivation }干劲，留不到下回合。
threat-heading = 下回合它可能
threat-blow = { $spell }：对{ $whom }最多造成{ $damage }伤害。
threat-other = { $spell }：{ $text }
threat-none = 它什么也施放不了。
threat-no-attack = 无法攻击
preview-health = { $before } ⏵ { $after }
preview-range = { $before } ⏵ { $after }～{ $highest }
preview-falls = { $before } ⏵ 倒下
preview-hit = 对{ $whom }的伤害：{ $sum }
preview-for = { $name }：{ $what }
preview-plans-aside = 未计入双方计划
preview-incomplete = 还有些难以预料
refusal-impossible = 现在不能这么做。
refusal-motivation = 需要{ $needed }干劲，你只有{ $have }。
refusal-charisma = 需要{ $needed }魅力，你只有{ $have }。
refusal-lanes_full = 你的战位都满了。
refusal-lane_taken = 这个战位有人了。
refusal-slots_full = 物品栏已满。卖掉一件腾个地方吧。
refusal-stunned = 眩晕的角色不能施放技能，也不能移动。
refusal-disarmed = 这名角色现在无法攻击。
refusal-first_turn = 各自的第一回合，谁也不能攻击。
refusal-spent = 这个技能本回合已经用过了。
refusal-no_target = 没有可用的目标。
refusal-out_of_range = 不在射程内。选择角色的头像可以换位。
refusal-base_guarded = 只要还有角色守着，就不能攻击基地。
refusal-wrong_target = 不能以那里为目标。
refusal-no_other_place = 没有可前往的公共地点。
refusal-turn_too_long = 这一回合做得够多了。
remark-added = +{ $what }
remark-missed = 落空！
remark-resisted = 不为所动
remark-disarmed = 被缴械
remark-overflowed = 手牌已满！
remark-blocked = 格挡{ $amount }
remark-charisma = 魅力{ $change }
remark-motivation = 干劲{ $change }
chronicle-heading = 战报
chronicle-plan = 你的秘密计划
chronicle-whole = 战报（最新在前）
log-redrew = 重抽起手牌
log-overflowed = 手牌已满：损失一张
log-summoned = { $what }：登场
log-played = { $what }：打出
log-sold = { $what }：卖出
log-expired = 已结束
log-cast = 施放{ $what }
log-triggered = 被触发
log-moved = 换了战位
log-fell = 倒下
log-unhurt = { $whom }毫发无伤
log-hurt =
    { $blocked ->
        [0] { $whom } −{ $lost }
       *[other] { $whom } −{ $lost }，格挡{ $blocked }
    }
log-healed = { $whom } +{ $amount }
log-place = 成为当前地点
log-chain-cut = 无尽的连锁被打断

## Looking closely

sheet-page = 更多（{ $page }/{ $pages }）
card-class = { $rarity }{ $kind }
card-spell = { $name }（{ $cost }）：{ $text }
card-spell-name = { $name }（{ $cost }）
card-effect = 效果
spell-cost = { $cost }干劲
sum = { $steps } = { $total }
sum-term =
    { $odds ->
        [100] { $change } { $origin }
       *[other] { $change } { $origin }（{ $odds }%几率）
    }
sum-share = 基地承受{ $share }%
sum-shielded = { $sum }，护盾−{ $blocked } = { $left }
origin-income = 新回合
origin-owed = 上回合以来
origin-kill = 击败{ $card }
origin-sale = 卖出{ $card }
origin-empty-deck = 牌库已空
origin-repeat = 重复施放
origin-fall = { $card }倒下
inspect-summon-cost = 召唤所需魅力：{ $sum }
inspect-play-cost = 打出所需干劲：{ $sum }
inspect-sale = 卖出可得魅力：{ $sum }
inspect-health = 生命{ $health }/{ $most }
inspect-max-health = 上限：{ $sum }。
inspect-damage-taken = 受到伤害：{ $terms }。
inspect-bounty = 击败可得魅力：{ $sum }。
inspect-shrugs-off-stuns = 在它的下回合结束前，不会被眩晕。
inspect-disarmed = 现在无法攻击。
inspect-stacks = { $stacks }层
inspect-shield = 剩余{ $shield }
inspect-turns-left =
    { $turns ->
        [0] 本回合后结束
       *[other] 还剩{ $turns }回合
    }
inspect-spell-cost = 当前消耗：{ $sum }。
inspect-damage = 当前伤害：{ $sum }。
inspect-other-place = 其他公共地点：{ $place }
inspect-base = 基地：{ $amount }/{ $most }
inspect-base-share = 降到0就输掉对决。没有角色守护时才会被攻击。承受伤害的百分比：{ $sum }。
inspect-fall-loss = 每有一名己方角色倒下，基地失去生命：{ $sum }。
inspect-motivation = 干劲：{ $amount }/{ $most }
inspect-budget = 用于技能、行动和事件，留不到下回合。下回合：{ $sum }。
inspect-move-cost = 换位：{ $sum }。
inspect-repeat-cost = 每次重复施放的加价：{ $sum }。
inspect-charisma = 魅力：{ $amount }
inspect-income = 用于角色和物品。击败敌人、卖出物品可以多赚。每回合：{ $sum }。
inspect-cap = 最多可存：{ $sum }。
inspect-cards = 手牌{ $hand }张，牌库{ $deck }张
inspect-draws = 每回合抽牌：{ $sum }。牌库空了再抽，基地先扣1生命，再扣2，依此类推。
inspect-hand-limit = 手牌上限：{ $sum }。

## The arena

arena-heading = 走进角斗场
arena-round = 第{ $round }轮
arena-of = 共{ $rounds }轮
arena-survivors = 生还
arena-victims = 阵亡
arena-bot = 电脑
metres = { $length }米
mood-attacking = 攻击模式
mood-resting = 休息中
classic-name = 经典
classic-about = 选个位置。角斗士藏在某处，能砍到{ $reach }米远。碰上他休息，你就赢了；碰上他攻击，那就有请下一位志愿者。你有{ $rounds }轮机会。
classic-play = 玩经典模式
classic-help = 用鼠标或按键选位置，也可以直接输入两个数字。
classic-help-pad = 用摇杆走到想站的位置。
classic-stand = 就站这里
classic-wait = 他在哪儿？
classic-escaped = 逃过了！
classic-died = 脑袋搬家！
classic-won = 他倒了！
classic-out-of-reach = 相距{ $distance }：在他的{ $reach }范围之外
classic-in-reach = 相距{ $distance }：在他的{ $reach }范围之内
classic-next-round = 下一轮
classic-next-player = 下一位
classic-results = 结果
classic-felled = 放倒他
classic-felled-in =
    { $rounds ->
        [0] 否
       *[other] 第{ $rounds }轮
    }
classic-verdict =
    { $wins ->
        [0] 角斗士依然屹立
       *[other]
            { $rounds ->
                [1] 第一轮就放倒了他！
               *[other] 用{ $rounds }轮放倒了他！
            }
    }
spot-outside = { $found }在角斗场外，场地范围是0到{ $size }。请重试。
spot-not-a-number = “{ $text }”不是数字。请重试。
legend-escape = 范围外
legend-escape-result = 你生还
legend-death = 范围内，他在攻击
legend-death-result = 你倒下
legend-win = 范围内，他在休息
legend-win-result = 你获胜
spectacle-name = 大乱斗
spectacle-about = 所有人一起跑。尘土暴露他的位置，低吼和鼾声暴露他的心情。他睡着就扑上去，他醒着就贴着刀尖跳舞，顺便把朋友推进去。
spectacle-play = 玩大乱斗
spectacle-ready = 找到自己！
spectacle-mood = 他的心情，大概
spectacle-stakes = ×{ $times }
spectacle-favour = 人气
spectacle-kills = 击倒
spectacle-deaths = 阵亡
spectacle-shove = 推人
spectacle-attack = 他出手了！
spectacle-asleep = 他睡着了…
spectacle-team-score = { $score }
spectacle-fallen =
    { $count ->
        [0] 无人倒下
       *[other] { $count }人倒下
    }
spectacle-felled = 他倒了！
spectacle-slept = 他接着睡
spectacle-nobody-near = 谁都离得不够近
tell-dust = 尘土和观众的手指
tell-dust-advice = 指出他的大致位置
tell-snore =
    { $noise ->
        [false] 低吼居多：他在休息
       *[true] 鼾声居多：他在休息
    }
tell-snore-advice = 离他最近：+{ $kill }
tell-growl =
    { $noise ->
        [false] 鼾声居多：他要攻击
       *[true] 低吼居多：他要攻击
    }
tell-growl-advice = 刚好够不着：最多+{ $daring }
tell-reach = 在攻击范围内
tell-reach-advice = 你倒下：−{ $death }
tell-shove = 任意键
tell-shove-advice = 冲刺，推开对手

## Spectacle's twists, by their ids

twist-twins = 双子星
twist-twins-about = 两名角斗士，一种心情。哪个都能放倒，哪个也都能放倒你。
twist-lion = 狮子出笼
twist-lion-about = 谁领先它追谁，谁最近它咬谁。每挨一口都扣人气。
twist-fire = 罗马大火
twist-fire-about = 沙地越来越小。最后站在火里就会倒下。
twist-liars = 全场是托
twist-liars-about = 观众指反方向，他睡着了也低吼。只有尘土不骗人。
twist-oil = 橄榄油
twist-oil-about = 起步慢，停下更慢。趁早刹车。
twist-largesse = 皇恩浩荡
twist-largesse-about = 每枚金币都是人气。皇帝正瞄着角斗士扔。
twist-prowler = 鼹鼠
twist-prowler-about = 他在打洞。别看尘土在哪儿，看它往哪儿去。
twist-rain = 朱庇特降雨
twist-rain-about = 今天没有尘土。观众所指方向的交点就是他。
twist-brawl = 打群架
twist-brawl-about = 推人距离翻倍，还能连着推。挑个朋友吧。
twist-colossus = 巨像
twist-colossus-about = 砍得更远，摔得更惨，奖赏也大得多。
twist-haste = 皇帝赶时间
twist-haste-about = 时间减半，速度将近翻倍。别动脑子。

## The Festival

festival-needs-teams = 至少两支队伍
festival-resume = 继续庆典
festival-length = { $minutes }分钟
    { $events }场比赛
festival-unreadable = 庆典存档无法读取，已保持原样。{ $fault }
festival-unsaved = 庆典未能保存：{ $error }
festival-saved = 已保存。你可以先离开，以后从主菜单继续。
festival-picked = 由垫底的{ $team }选定。{ festival-saved }
festival-vacancy = { $name }：在空闲的手柄或半边键盘上按个键，即可入座。
festival-pick = 垫底的来选：{ $who }
festival-pick-final = 垫底的来选决赛：{ $who }
festival-plead = 其他人可以求情：移到想玩的那场，按确认。
festival-event = 第{ $number }场：{ $event }
festival-final = 决赛：{ $event }
festival-on-map = { $map }。{ $about }
festival-stake =
    { $kind ->
        [duel] 获胜得{ $laurels }顶桂冠
       *[other] 每胜过一队，得{ $laurels }顶桂冠
    }
rules-kitchen = 看订单，把材料放上灶台，点火。及时出锅，把菜端给皇帝。你上的菜会变成下一场对决的卡牌。
rules-duel = 召唤角色，施放技能，在时限内攻陷敌方基地。其他人按左右下注，还能扔东西。胜者得到角斗场用的头盔。
rules-arena = 尘土暴露角斗士的位置。他打鼾，就抢到离他最近；他低吼，就站到刚好够不着。顺便把对手推进去。
festival-begin = 开始！
festival-go-on = 庆典继续
festival-again = 再办一场
festival-house = 御用电脑
festival-helmets = 赐{ $teams }头盔！
festival-dish-cards =
    { $count ->
        [0] 没上菜，没有额外卡牌
       *[other] { $count }道菜开局在手
    }
festival-crowned = { $teams }万岁！
festival-clock = { $turn }秒 · 还剩{ $duel }
festival-last-turns = { $turn }秒 · 最后回合！
stands-bets = 下注啦！
stands-no-bet = 未下注
stands-call = 玫瑰送自己人，番茄砸对面
stands-cheer = 喝彩
stands-heckle = 起哄

## A Festival's events, by their ids

event-service = 开饭了
event-service-about = 各队各自为战。
event-bedfellows = 冤家同灶
event-bedfellows-about = 对手同穿一色，共用得分。尽量别吵架。
event-sandals = 飞翼凉鞋
event-sandals-about = 人人都是跑步健将。
event-discus = 晚餐起飞
event-discus-about = 人人都是大力士，只管扔。
event-saturnalia = 农神节
event-saturnalia-about = 人人都是幸运儿，道具拿到手软。
event-dole = 开仓放粮
event-dole-about = 垫底的队伍每道菜多得{ $percent }%的分。
event-ladder = 算旧账
event-ladder-about = 各队与名次相邻的队伍对决。
event-challenge = 还有你？
event-challenge-about = 只有一场对决：垫底的挑战榜首。其他人只能下注。
event-straw = 茅草屋
event-straw-about = 基地生命减半的对决。
event-bribes = 财大气粗
event-bribes-about = 开局就有一大把手牌的对决。
event-games = 竞技大会
event-games-about = 大乱斗，出什么花样全看皇帝心情。
event-monsters = 群魔乱舞
event-monsters-about = 狮子、巨人、鼹鼠，外加双胞胎。
event-omens = 不祥之兆
event-omens-about = 又是火，又是雨，又是油，还没空多想。
event-riot = 暴动
event-riot-about = 拳头、谎话、零钱，还有一头狮子。
event-champions = 王牌之争
event-champions-about = 每队只算成绩最好的一人。其他人负责推人。
verdict-on-points = 时间到，占优的一方获胜。
verdict-tie-break = 时间到，基地持平，角色生命更多的一方获胜。
verdict-line-health = 角色生命：{ $health }
replay-tie-break = 基地持平。角色生命{ $first }比{ $second }
replay-conceded = 一方认输

## Campaigns. In a story, the emperor and the donkey say a line each in turn.

results-together = 大家一共得了{ $points }分
road-none = 没有可玩的战役。
road-about = 同心协力，赢取星星。
road-nameless = 无名小队
road-new-party = 新的小队
road-unsaved = 进度未能保存：{ $fault }
road-forget = 删除这支小队
road-forget-sure = 再按一次即删除
road-forget-help = { $party }的所有星星都会丢失。
road-party = 调整小队
road-opens = 再得{ $count }颗开启{ $name }
road-unlocks = 再得{ $count }颗解锁{ $name }
road-needs-stars = 再得{ $count }颗星才能在这里做菜
road-too-far = 先在前两间厨房之一赢得一颗星
road-best =
    { $people ->
        [1] 带一名队友 · 最高{ $points }
       *[other] { $people }人 · 最高{ $points }
    }
road-for =
    { $people ->
        [1] 带一名机器人队友
       *[other] { $people }名厨子
    }
road-cook = 开火！
road-onwards = 继续前进
road-the-end = 旅途的终点
road-verdict =
    { $stars ->
        [0] 皇帝还饿着
        [1] 皇帝吃饱了
        [2] 皇帝还想再来一份
       *[other] 皇帝喜极而泣
    }
road-retry = 再试一次
road-unlocked = { $name }加入了小队！
road-idle = 光看机器人做菜可没有星星。
road-new-best = 新纪录！
campaign-rome = { game-road }
campaign-rome-ending =
    妙极了。朕要封你们全都当元老。
    我们更想要工钱。
    那朕就封这头驴当元老。
    总算有个像样的政府了。
stop-forum = 广场
stop-forum-story =
    喂，赶车的。你们会做菜吗？
    陛下，他们是送萝卜的。
    上一批厨子也不会。狮子嫌他们没味道。
    陛下，我们会做菜。
stop-aqueduct = 水道桥
stop-aqueduct-story =
    朕要出巡，朕的午饭也一样。先去朕的水道桥。
    饮用水里漂着番茄。
    那是外卖。朕发明的。
    那城里人喝什么？
stop-baths = 浴场
stop-baths-story =
    看了这么多水，朕想泡个澡，边泡边吃。
    牌子上写着禁止奔跑。
    可没写禁止滑行。
    我有四条腿，还是在外面等吧。
stop-ostia = 奥斯提亚
stop-ostia-story =
    朕要最新鲜的鱼，还在海里的那种。
    船能靠近一点吗？
    朕已向海神宣战，所以不能。
    那现在谁占上风？
stop-catacombs = 地下墓穴
stop-catacombs-story =
    海神生气了。我们先在地下吃一阵子。
    别的客人看起来好瘦。
    那是朕的祖先。他们点菜有些年头了。
    那我们最好快点。
stop-pompeii = 庞贝
stop-pompeii-story =
    总算有新鲜空气了。这别墅还特别便宜！
    那座山在冒烟。
    免费供暖。这座城会永世长存。
    陛下，某种意义上是的。
stop-circus = 竞技场
stop-circus-story =
    回家了！朕答应过百姓，要有面包与马戏。
    可您只有马戏。
    所以你们就在赛道中间做菜。小心战车。
    条条大路通到这儿。

## The Emperor's Feast. $way is whether a decree's number takes away or adds.

feast-target = 目标
feast-target-in = { $time }内的目标
feast-daily = 今日厨房
feast-fresh = 全新厨房
feast-about = 每一轮的要求都更高。一次不达标，盛宴就结束。
feast-daily-about = 所有人的厨房和诏令都一样，直到UTC午夜。
feast-to-beat = 待破纪录：{ $run }
feast-served = 皇帝还要
feast-missed = 皇帝离席了
feast-give-up = 结束盛宴
feast-course = 第{ $numeral }轮
feast-run = { $courses }轮 · { $points }分
feast-building = 正在建造厨房……
feast-unbuilt = 造不出能让机器人完成第一轮的厨房。也许某个内容包在assets/feast.ron里要求太高。
feast-again = 再办一场
feast-join = 两轮之间，谁都可以加入。
feast-vote = 选一道诏令
feast-vote-help = 人人投票。诏令一直生效到盛宴结束。
feast-over = 盛宴结束
feast-seed = 种子{ $seed }
feast-best = 最佳盛宴
feast-best-none = 完成一轮，你的名字就会写在这里。
feast-best-today = 今日最佳
decree-gift = 恩赐
decree-price = 代价
effect-new-dish = 新菜：{ $dish }
effect-add =
    { $piece ->
        [stove] 多一座灶台
        [board] 多一块砧板
        [stall] 多一个摊位
        [serving_point] 多一个上菜口
        [bin] 多一个垃圾桶
        [counter] 多一张台子
        [pillars] 有柱子挡路
        [passage] 一条密道
        [goose] 搬来一只大鹅
        [puddles] 地上有水坑
       *[rockfall] 屋顶会掉石头
    }
effect-remove =
    { $piece ->
        [stove] 少一座灶台
        [board] 少一块砧板
        [stall] 少一个摊位
        [serving_point] 少一个上菜口
        [bin] 少一个垃圾桶
        [counter] 少一张台子
        [pillars] 柱子变少
        [passage] 一条密道塌了
        [goose] 搬走一只大鹅
        [puddles] 地板拖干了
       *[rockfall] 屋顶修好了
    }
effect-talent = 全员天赋：{ $talent }
effect-seconds =
    { $way ->
        [less] 每轮缩短{ $count }秒
       *[more] 每轮延长{ $count }秒
    }
effect-burning =
    { $way ->
        [less] 锅早{ $count }秒烧焦
       *[more] 锅晚{ $count }秒烧焦
    }
effect-lapse =
    { $way ->
        [less] 订单超时少扣{ $count }分
       *[more] 订单超时多扣{ $count }分
    }
effect-tips =
    { $way ->
        [less] 连击每单小费少{ $count }%
       *[more] 连击每单小费多{ $count }%
    }
effect-pay =
    { $way ->
        [less] 菜价降低{ $count }%
       *[more] 菜价提高{ $count }%
    }
effect-target =
    { $way ->
        [less] 目标降低{ $count }%
       *[more] 目标提高{ $count }%
    }
effect-restock =
    { $way ->
        [less] 摊位补货时间缩短{ $count }%
       *[more] 摊位补货时间延长{ $count }%
    }
effect-items =
    { $way ->
        [less] 道具间隔缩短{ $count }%
       *[more] 道具间隔延长{ $count }%
    }
decree-hearths = 添灶又添鹅
decree-vulcans_due = 火神抽成
decree-bread_tax = 面包税
decree-butchers = 屠户行会
decree-free_market = 自由市场
decree-grain_fleet = 运粮船队
decree-two_emperors = 两位皇帝
decree-triumvirate = 给贵人腾地方
decree-sewers = 大下水道
decree-tunnel = 便宜隧道
decree-new_fashion = 最新时尚
decree-spoils = 战利品
decree-ambassador = 使节来访
decree-gourmet = 吃腻了
decree-gold_plates = 黄金餐盘
decree-sacred_geese = 鹅是神圣的
decree-danger_money = 危险津贴
decree-fast_food = 快餐
decree-leap_day = 儒略历
decree-long_speech = 冗长的演说
decree-mercury = 墨丘利的凉鞋
decree-hercules = 赫丘利之柱
decree-fortuna = 命运女神眷顾
decree-largesse = 慷慨打赏
decree-patrons = 只有站位
decree-vestals = 贞女守火
decree-harvest = 大丰收
decree-clemency = 宽恕
decree-saturnalia = 农神节
decree-diet = 皇帝节食

## The Cursus Honorum. Its houses, offices, ranks, habits and rivals go by their ids.

game-cursus = 晋升之路
to-cursus = 重返仕途
cursus-pitch = 一场对决一级台阶，从财务官爬到皇帝。先选个家族吧。
cursus-emperor = 皇帝
cursus-rank = 出身：{ $rank }
cursus-rank-opened = 已解锁更难的出身：{ $rank }。
cursus-deck = 牌组：{ $cards }
cursus-your-deck = 你的牌组
cursus-pile =
    { $copies ->
        [1] { $card }
       *[other] { $card } × { $copies }
    }
cursus-choose-removal = 移除哪张牌？
cursus-save-and-leave = 保存并离开
cursus-give-up = 辞官
cursus-give-up-sure = 真要放弃？
cursus-go-on = 继续
cursus-take-none = 都不要
cursus-sold = 已售
cursus-again = 东山再起
cursus-unsaved = 本局进度未能保存：{ $fault }
cursus-rules = 看好你的基地
cursus-rules-about =
    { $loss ->
        [0] 基地生命会带到下一场对决，降到0，仕途就到头了。
       *[other] 基地生命会带到下一场对决，降到0，仕途就到头了。每倒下一名角色，其基地就失去{ $loss }生命。
    }
cursus-rival-base = 基地：{ $base }
cursus-bends = 不守规矩
cursus-bends-about = { $setting }：由{ $usual }改为{ $value }，双方都一样。
cursus-won = 吾皇万岁！
cursus-won-about = 赢下{ $duels }场对决，罗马归你了。那盘菜，还是先找人尝一口吧。
cursus-lost = 流放！
cursus-lost-about =
    { $duels ->
        [0] 你这{ $office }的椅子还没坐热，仕途就断送在{ $rival }手里。
       *[other] 你赢了{ $duels }场，官至{ $office }，最终栽在{ $rival }手里。
    }听说这个季节的黑海风景不错。
stop_kind-duel = 对决
stop_kind-duel-about = 获胜可得金币和一张牌。
stop_kind-champion = 强敌
stop_kind-champion-about = 获胜可得宝物、金币和一张牌。
stop_kind-boss = 首领
stop_kind-boss-about = 获胜即可升官。
stop_kind-market = 集市
stop_kind-market-about = 花金币购买卡牌和宝物，或移除一张牌。
stop_kind-baths = 浴场
stop_kind-baths-about = 治疗基地、强化基地，或移除一张牌。
stop_kind-shrine = 神龛
stop_kind-shrine-about = 献上一些基地生命，换一件宝物。
occasion-draft = 胜利！
occasion-draft-about = 对方的门客正在找下家。选一张牌加入牌组。
occasion-spoils = 战利品
occasion-spoils-about = 选一件宝物。今后每场对决它都跟着你。
occasion-market = 集市
occasion-market-about = 件件是真货，有几件来路还很正。只要钱够，随便买。
occasion-baths = 浴场
occasion-baths-about = 水凉之前，只来得及做一件事。
occasion-shrine = 神龛
occasion-shrine-about = 神明愿意割爱一件宝物，只要你的基地也割点肉。
gift-healing = 泡个够
gift-healing-about = 基地恢复{ $amount }生命。
gift-vigour = 练一练
gift-vigour-about = 基地的生命和生命上限各增加{ $amount }。
gift-removal = 断舍离
gift-removal-about = 从牌组中永久移除一张牌。
house-soldiers = 将门世家
house-soldiers-about = 肩并肩，举好盾，前面有什么就打什么。
house-schemers = 权谋世家
house-schemers-about = 先下毒，再挑最弱的下手，案发时还不在场。
house-tamers = 驯兽世家
house-tamers-about = 养一群又大又饿的朋友，越逼急了越能打。
office-quaestor = 财务官
office-praetor = 裁判官
office-consul = 执政官
rank-patrician = 贵族
rank-patrician-about = 扇扇门都为你敞开。通关后可试试更寒微的出身。
rank-knight = 骑士
rank-knight-about = 对手下手更重。
rank-plebeian = 平民
rank-plebeian-about = 对手下手更重、更耐打，你的基地也更小。
rank-freedman = 获释奴隶
rank-freedman-about = 处境同平民，而且对手个个深谋远虑。
habit-steady = 稳健
habit-steady-about = 按常理出牌。
habit-reckless = 鲁莽
habit-reckless-about = 能打就不治。
habit-cautious = 谨慎
habit-cautious-about = 先治疗，先上盾。
habit-miserly = 吝啬
habit-miserly-about = 囤着魅力，只舍得花在角色上。
habit-erratic = 没谱
habit-erratic-about = 什么都干得出来。
habit-one_trick = 一招鲜
habit-one_trick-about = 召唤，然后反复用最狠的那招。
rival-fishwife = 鱼贩富尔维娅
rival-fishwife-about = “早上刚捞的！别问哪天早上。”
rival-drill_sergeant = 鲁弗斯教官
rival-drill_sergeant-about = “再来！再来！再来！”
rival-cat_lady = 菲莉西娅姨妈
rival-cat_lady-about = “猫主子说了算，我只管拿牌。”
rival-sticky_felix = 三只手菲利克斯
rival-sticky_felix-about = “这是你的钱包？现在不是了。”
rival-retired_gladiator = 老将弗拉玛
rival-retired_gladiator-about = “我退役过四回，回回没退成。”
rival-landlord = 房东
rival-landlord-about = “火灾已含在房租里。”
rival-crassus = 首富克拉苏
rival-crassus-about = “人人都有个价，个个我都付得起。”
rival-druid = 德鲁伊
rival-druid-about = “橡树说你会输。”
rival-pirate_captain = 特乌塔船长
rival-pirate_captain-about = “你的赎金低得伤我自尊。”
rival-beast_trader = 猛兽贩子
rival-beast_trader-about = “都很温顺。手指回头再数。”
rival-tax_farmer = 包税人
rival-tax_farmer-about = “今年的滞纳金长势喜人。”
rival-warrior_queen = 布狄卡
rival-warrior_queen-about = “多漂亮的小城。好烧吗？”
rival-hannibals_nephew = 汉尼拔的侄子
rival-hannibals_nephew-about = “我叔说这是近道。”
rival-spartacus = 斯巴达克斯
rival-spartacus-about = “我带了几个朋友，他们也都是我。”
rival-brutus = 布鲁图斯
rival-brutus-about = “我能有什么坏心思？你先转过去一下。”
rival-prefect = 禁卫军统领
rival-prefect-about = “我们专保皇帝，有的保了好几个月。”
rival-mother_in_law = 你的丈母娘
rival-mother_in_law-about = “才当上执政官？来，吃个蘑菇。”
rival-court_poet = 宫廷诗人
rival-court_poet-about = “你的挽歌我写好了，挺长的。”
rival-chief_augur = 首席占卜官
rival-chief_augur-about = “鸡对此并不乐观。”
rival-arena_champion = 万人迷
rival-arena_champion-about = “别打脸，上了保险的。”
rival-empress = 皇后
rival-empress-about = “你这样的，我已经送走三个了。”
rival-nero = 尼禄
rival-nero-about = “把门锁上，朕要唱歌了。”

## Replays

replays-heading = 回放
replays-about = 最近{ $count }局会自动保存。选择保留，就能永久留存。
replays-people = 玩家：{ $names }
replays-none = 还没有回放。玩上一局，这里就有了。
replays-saving = 正在保存上一局…
replays-watch = 观看
replays-keep = 保留
replays-kept = 已留
replays-refused = 操作没有成功。{ $error }
replays-unsaved = 上一局的回放未能保存：{ $error }
packs-heading = 更多玩法
packs-help = 扩展包带来别人制作的菜品、厨房和卡牌。安装它的zip文件，或把文件拖进此窗口。想自己做，就去工坊。
packs-none = 还没有扩展包。
packs-order = 如有冲突，以下方的为准。
packs-install = 安装扩展包…
packs-choose = 要安装的扩展包
packs-installed = 已安装{ $what }。
packs-kept = 它的文件夹已移至{ $what }
packs-refused = 没有成功。{ $what }
packs-on = 开
packs-off = 关
packs-version = 版本{ $what }
packs-author = 作者：{ $what }
packs-remove = 移除
packs-sure = 确定吗？
packs-left-out = 有错误，未载入
packs-chosen = 来自命令行
packs-is-off = 已关闭，不产生任何改动。
packs-no-overlap = 与其他内容没有冲突。
packs-own-edits = 你的改动
packs-overlap = 在{ $place }上，{ $winner }优先于{ $losers }
packs-more-overlaps = 另有{ $count }处，见工坊的“扩展包”页。
replay-kitchen = 厨房：{ $map }
replay-duel = 卡牌对决
replay-classic = 角斗：经典
replay-spectacle = 角斗：大乱斗
replay-unfinished = 未打完
replay-turns = { $count }回合
replay-rounds = { $count }轮
age-minutes =
    { $count ->
        [0] 刚刚
       *[other] { $count }分钟前
    }
age-hours = { $count }小时前
age-days = { $count }天前
viewer-back-by = −{ $seconds }
viewer-on-by = +{ $seconds }
viewer-speed = ×{ $times }
viewer-time = { $now } / { $length }
viewer-whole-map = 全图
viewer-everything = 全部可见
viewer-their-sight = 玩家视野
viewer-other-side = 换到对面

## The Workshop

tab-tuning = 调参
tab-tuning-help = 拖动滑块，比赛立刻跟着变。保存之前不会写入文件。
tab-maps = 地图
tab-maps-help = 左键绘制，右键清除。Ctrl+Z撤销，F5试玩地图。
tab-recipes = 食谱
tab-recipes-help = 点击食物即可修改，也可以新建一种。按F5让电脑试做选中的菜。
tab-cards = 卡牌
tab-cards-help = 指向字段名可查看它的作用。按F5在对决中试用这张卡。
tab-balance = 平衡
tab-balance-help = 机器人用相同的种子各打两遍：改动前后各一遍，或带与不带某张牌各一遍。
tab-pack = 扩展包
tab-pack-help = 你改动的全部内容。按F5打成扩展包，送给朋友。
layer-editing = 正在编辑
layer-own = 你的文件夹
layer-new = + 扩展包
layer-own-help = 你的改动优先于所有扩展包。
layer-pack-help = 现在各页编辑的都是这个扩展包。在你离开之前，后面的扩展包和你的文件夹暂不生效。
layer-export = 导出为扩展包…
layer-export-heading = 扩展包的保存位置
layer-unnamed = 扩展包将以文件名命名。
layer-describe = 填写名称和作者
layer-usual-name = 我的扩展包
layer-notes = 各层的交叠之处
layer-empty = 还没有任何改动
layer-empty-help = 做一道菜、一张地图或一张牌，或者拖动滑块。每项改动都会列在这里，并且可以还原。
layer-changes = 改动：{ $count }项
layer-added = 新增
layer-changed = 已改动
layer-removed = 已移除
form-more-pack = + 扩展包的更多信息
label-version = 版本
label-author = 作者
workshop-leave = 离开
workshop-save =
    { $count ->
        [0] 已存
        [1] 保存
       *[other] 保存{ $count }个文件
    }
workshop-undo = 撤销
workshop-redo = 重做
workshop-cancel = 取消
workshop-copy = 复制
workshop-rename = 更改ID
workshop-delete = 删除
workshop-reset = 还原
workshop-reset-help = 你改动过此项。点击可还原。
workshop-remove = 移除此项
workshop-search = 搜索
workshop-try-key = F5
workshop-new = + { $what }
workshop-user = { $name }（{ $sort }）
workshop-unsaved = 尚未保存：{ $files }
workshop-saved = 已保存到{ $folder }
workshop-exported = 已写入{ $file }
workshop-failed = { $file }仍是原样：{ $cause }
workshop-unprotected = 无法保留改动的副本，请经常保存：{ $cause }
number-range = 请输入{ $least }到{ $most }之间的数。
number-whole = 请输入整数。
number-no-percent = 请输入不带%的数。
recovery-heading = 你的改动还在
recovery-help = 游戏结束时，工坊里对这些文件的改动尚未保存。文件本身仍是原样。
recovery-restore = 恢复改动
recovery-later = 以后再说
recovery-discard = 丢弃改动
recovery-unreadable = 工坊里未保存的改动无法读取，已原样保留：{ $fault }
workshop-faults =
    { $count ->
        [1] { $fault }
       *[other] 共{ $count }处错误。第一处：{ $fault }
    }

ask-unsaved = 走之前保存吗？
ask-unsaved-help = 你改动了{ $subject }。
ask-unsaved-save = 保存并离开
ask-unsaved-discard = 不保存就离开
ask-faulty = 有错也保存？
ask-faulty-help =
    游戏无法使用有错误的文件，修好之前会一直显示提示条。
    { $subject }
ask-faulty-save = 仍然保存
ask-changed = 磁盘上的文件变了
ask-changed-help = 你开始编辑后，别的程序保存过{ $subject }。游戏该用哪个版本？另一个会留在旁边，文件名以.bak结尾。
ask-changed-save = 我的
ask-changed-discard = 磁盘上的

sort-card = 卡牌
sort-spell = 技能
sort-alteration = 状态
sort-tag = 标签
sort-deck = 牌组
sort-ingredient = 食材
sort-intermediate = 中间产物
sort-dish = 成品
sort-map = 地图
sorts-card = 卡牌
sorts-spell = 技能
sorts-alteration = 状态
sorts-tag = 标签
sorts-deck = 牌组
naming-new = 新建：{ $what }
naming-new-do = 创建
naming-copy = { $what }的副本
naming-copy-do = 创建副本
naming-rename = 给{ $what }换个ID
naming-rename-do = 更改
naming-hint = 名称
naming-needed = 名称里至少要有一个字母或数字。
naming-id = 它在文件里叫{ $id }。
naming-taken = 已经有一个叫{ $id }的了。
naming-users = 以下{ $count }项用到了它，会一并更新：
deleting = 删除{ $what }？
deleting-unused = 没有地方用到它。
deleting-users = 以下{ $count }项用到了它，相关的行或规则会一并删除：
deleting-own-decks = 含有它的玩家自建牌组不会被改动，但会提示换一张卡。
deleting-do = 删除
picture-heading = 从文件导入图片
picture-help = PNG、JPEG或SVG。也可以把文件拖进窗口。
picture-choose = 选择图片…
looks-heading = 名称与图片
language-en = 英语
language-fr = 法语
language-pt = 葡萄牙语
language-zh = 中文
picture-from-game = 从游戏选…

sheet-kitchen = 厨房
sheet-map = 本地图
sheet-map-help = 地图自己的设定优先于厨房的数值。改动后比赛会重新开始。
sheet-map-none = 测试厨房没有文件。请在上方选一张地图。
sheet-items = 道具
sheet-talents = 天赋
sheet-hot-pot = 香锅
sheet-bots = 电脑
sheet-arena = 角斗
sheet-duel = 对决
sheet-festival = 庆典
rehearsal-test-kitchen = 测试厨房
rehearsal-restart = 重开
rehearsal-speed =
    { $speed ->
        [0] 已暂停
       *[other] × { $speed }
    }
dial-was = 原为{ $number }
dial-overridden = 在此无效：{ $map }有自己的数值{ $number }。
dial-overridden-by = 有自己数值的地图：{ $maps }
unit-seconds = 秒
unit-cells = 格
unit-cells_a_second = 格/秒
unit-metres = 米
unit-metres_a_second = 米/秒
unit-times = ×

maps-new = + 地图
maps-play = 试玩
maps-paint = 绘制
maps-fill = 填充
maps-mirrored = 四队镜像
maps-mirror = 把左上角复制到四个角
maps-size = 大小
maps-zoom = 缩放
maps-new-stall = + 摊位
maps-new-phased = + 变化格
maps-scenery = 布景
maps-scenery-help = 左键摆放，右键移除一件。
maps-walks = 到最近的摊位、灶台和上菜口的秒数：
maps-set-stars = 用模拟设定星级
maps-setting-stars = 机器人正在做菜……
maps-no-stars = 未能设定星级。第1队需要容得下八人，机器人也得能在这里得分。
maps-stars = { $chefs }名厨子：{ $one }、{ $two }、{ $three }
overlay-reach = 可达
overlay-starts = 从起点算
overlay-pointer = 从指针算
brush-start = { $team }队的起点
brush-stall =
    { $count ->
        [0] 摊位：菜单所需的全部食材
       *[other] 摊位：{ $foods }
    }

recipes-graph = 合成路线
recipes-kitchen = 厨房
recipes-cook = 看电脑做这道菜
recipes-cook-help = 在只点这道菜的测试厨房里。
recipes-order = 在当前比赛中点这道菜
recipes-add-to-menu = 加入菜单…
recipes-order-help = 它会和已有的订单一起挂出。
recipes-order-unsupplied = 当前比赛的摊位缺少它需要的食材。
recipes-menus =
    { $count ->
        [0] 它不在任何菜单上。
       *[other] 菜单上有它的地图：{ $maps }。
    }

cards-found = 找到{ $count }项
cards-choose = 请从列表中选一项。
cards-try = 在对决中试用
cards-stale = 它的文件有错误，这里显示的是之前的版本。
cards-users =
    { $count ->
        [0] 没有地方用到它。
       *[other] 用于：
    }
cards-deck-legal = 无需调整，符合规则。
cards-deck-fitted = 会按设置自动调整。
cards-deck-filler = + { $count } × { $card }
any-kind = 所有类型
any-rarity = 所有品级
any-tag = 所有标签
form-add = + 添加
form-write-spell = + 专属技能
form-share-spell = + 共用技能
form-more-card = + 更多卡牌字段
form-more-properties = + 更多
form-more-spell = + 更多技能字段
form-more-trigger = + 更多触发字段
form-more-effect = + 更多
form-more-rule = + 更多
form-more-change = + 更多
form-more-alteration = + 更多状态字段
form-more-tag = + 更多标签字段
form-more-deck = + 更多牌组字段
form-more-map = + 更多地图字段
form-more-dish = + 更多
form-more-intermediate = + 更多
form-more-hot_pot = + 更多
rule-explained = 它会{ $lever }。目标：{ $targets }。
rule-menus = 用菜单拼出规则
rule-effect = 改变
rule-target = 对象
rule-value = 数值
rule-for-each = 每多一名其他
rule-condition = 仅当

word-damageModifier = 伤害
word-healthModifier = 生命
word-charismeGeneration = 魅力
word-motivationModifier = 干劲
word-applyAlteration = 状态
word-attackModifier = 攻击
word-defenseModifier = 防御
word-disableAttack = 禁止攻击
word-plain = 默认
word-dealt = 造成
word-taken = 受到
word-max = 最大值
word-cost = 消耗
word-cap = 上限
word-self = 自身
word-opponent = 它的对手
word-tagged = 带标签者
word-all = 所有人
word-ownTeam = 己方
word-opponentTeam = 对方
word-healthPercentage = 生命（%）
word-charismeAmount = 魅力
word-motivationAmount = 干劲
word-hasTag = 标签
word-hasAlteration = 状态
word-activeLieu = 地点
word-chance = 1到100的骰点
word-equal = 是
word-notEqual = 不是
word-greater = 高于
word-less = 低于
word-greaterOrEqual = 不低于
word-lessOrEqual = 不高于
variant-OwnBase = 己方基地
variant-MultiplyDamage = 伤害倍增
variant-AddTag = 附加标签
variant-DisableAttack = 禁止攻击
variant-ChangePlace = 更换地点
variant-GoTo = 前往
variant-OneOf = 随机一项
variant-DamageOverTime = 每回合伤害
variant-HealOverTime = 每回合治疗
variant-DamageDealt = 造成伤害
variant-DamageTaken = 受到伤害
variant-ServingPoint = 上菜口
variant-Wet = 湿滑地板
variant-Track = 战车赛道
variant-Rockfall = 落石
variant-Nest = 鹅窝
variant-Phased = 随阶段变化

balance-heading = 公平吗？
balance-introduction = 改个数值、地图或卡牌，再来这里跑一次测试。电脑会用同一批种子，在改动前后各打许多局，图表会告诉你谁赢。
balance-bots = 玩家
balance-matches = 局数
balance-seed = 起始种子
balance-duel-help = 一半对决使用预设牌组，其余随机组牌，新卡和未完成卡也算在内。
balance-kitchen-help = 四支队伍各用一种天赋，时长按地图的设定。
balance-compares = 每个种子打两遍：改动前一遍，改动后一遍。
balance-alone = 没有更早的版本可比，所以每个种子只打一遍。
balance-rebase = 今后以此为基准
balance-run = 开始测试
balance-cancel = 到此为止
balance-progress = { $played }/{ $matches }
balance-faults = 有错误的文件按之前的版本来打。
balance-played = 共{ $played }局，从种子{ $seed }开始。
balance-compared = 改动前（紫）后（橙）各{ $played }局，从种子{ $seed }开始。
balance-reading = 虚线表示胜率均等。误差线是95%置信区间：两条重叠很多时，差别可能只是运气。
balance-export = 导出CSV
balance-card = 单张卡
balance-every-deck = 逐个轮换
balance-card-help = 每个种子打两遍：带这张卡一遍，不带一遍，对手轮流使用各预设牌组。神级卡和未完成卡也能测试。
balance-card-reading = 紫线表示没有变化，平衡的卡会落在绿色区域内。误差线是95%置信区间：若跨过紫线，差别可能只是运气。
balance-paired = 共{ $played }对对决，从种子{ $seed }开始。
balance-dealt = 用{ $copies }张（不论是否合规）替换了同类卡牌。{ $pairs }局中有{ $felt }%打出了这张卡。
balance-staged = 该地点全程生效，并与没有地点时对比。{ $pairs }局中有{ $felt }%因它而不同。
balance-unsure = 尚无定论
balance-unsure-why = 这些结果仍可能只是运气。请多打几局。
balance-idle = 毫无作用
balance-idle-why = { $kind ->
        [place] 对决的结果与没有地点时一样。
       *[card] 电脑几乎从不打出它。
    }
balance-weak = 偏弱
balance-weak-why = 带上它，胜率从{ $without }%降到{ $with }%。
balance-fair = 平衡
balance-fair-why = 带上它，胜率从{ $without }%变为{ $with }%，对决从{ $turns_without }回合变为{ $turns_with }回合，都在正常范围内。
balance-strong = 偏强
balance-strong-why = 带上它，胜率从{ $without }%升到{ $with }%。
balance-warping = 扭曲对决
balance-warping-why = 有了它，一局对决要打{ $turns_with }回合，而不是{ $turns_without }回合。
balance-lopsided = 有所偏袒
balance-lopsided-why = 总体持平，但有些牌组在这里的胜率大增或大减。
plot-deck = 各牌组胜率
plot-card = 带某张卡的牌组胜率
plot-talent = 各天赋胜率
plot-seat = 各座位胜率
plot-points = 每队得分
plot-waits = 从点菜到上菜的秒数
plot-base = 胜者剩余生命
plot-turns = 对决回合数
plot-heat = 厨子都在哪儿
plot-heat-help = 橙色人多，紫色最多。
plot-before = 改前
plot-after = 改后
plot-now = 当前
plot-mean = { $side }：平均{ $mean }
plot-share = { $name }，{ $side }：{ $mean }%（{ $low }～{ $high }），共{ $count }局
plot-bin = { $side }，{ $from }～{ $to }：{ $count }
plot-change = 这张卡带来的变化
plot-change-wins = 胜率：不带{ $without }%，带上{ $with }%
plot-change-margin = 基地生命领先：不带{ $without }，带上{ $with }
plot-change-turns = 回合数：不带{ $without }，带上{ $with }
plot-change-deck = 胜率（按所在牌组）
plot-change-rival = 胜率（按对手）
plot-signed = { $sign }{ $size }
plot-change-figures = { $change } ± { $reach }
plot-change-few = 局数太少
seat-first = 先手
seat-second = 后手
seat-team_1 = { team-neptune }
seat-team_2 = { team-vulcan }
seat-team_3 = { team-sol }
seat-team_4 = { team-minerva }

## Labels

label-properties = 属性
label-event_duration = 时效
label-passive_effect = 规则
label-is_value_percentage = 按百分比
label-motivation_cost = 干劲
label-summon_cost = 魅力
label-range_min = 最小射程
label-range_max = 最大射程
label-per_x = 乘以X
label-on = 时机
label-from = 原料
label-cook_seconds = 烹饪（秒）
label-order_seconds = 订单时限（秒）
label-work_in_progress = 未完成
label-needs_rework = 待重做
label-notes = 备注
label-unique_effect = 唯一
label-orders_from = 何时开点

## What each field means

field-format = 文件格式的版本，目前是1。
field-default_map = 大厅默认选中的地图的ID。
field-kitchen-chefs = 厨子的移动和视野。
field-chefs-speed = 厨子走得多快。
field-gap_ease = 厨子偏离中心这么远，仍能挤进一格宽的缝隙。
field-swap_seconds = 一个厨子推另一个这么久，两人就互换位置。
field-sight = 在限制视野的地图上，厨子朝每个方向能看几格。
field-throws = 东西怎么飞。
field-throws-speed = 扔出的东西飞得多快。
field-range = 最远的投掷距离。
field-catch_reach = 队友离落点那一格的中心这么近，就能接住。
field-kitchen-stoves = 锅里会发生什么。
field-dark_dish_seconds = 对不上任何食谱的一锅要烧多久。
field-protection = 在烹饪时间的这个倍数之前，只有点火的队伍能取锅。
field-burning = 超过烹饪时间的这个倍数，菜就烧焦。
field-raw_food_seconds = 地上的食材过这么久就消失。
field-pace = 这些数值都可由地图另行设定。
field-match_seconds = 一局比赛有多长。
field-order_every_seconds = 两张订单之间的间隔。
field-opening_orders = 开局时有几张订单。
field-restock_seconds = 摊位补上下一份食材要多久。
field-item_every_seconds = 两件道具出现的间隔。
field-house_rules = 在聚会地图上生效，也可在大厅开启。填0即关闭该条。
field-protection_seconds = 菜做好后，至少还受保护这么久。
field-burning_seconds = 菜做好后，至少再过这么久才烧焦。
field-stove_hold_seconds = 先放料的队伍每放一份合用的材料，就能占用灶台这么久。
field-dark_dish_ban_seconds = 队伍在某个灶台做出黑暗料理后，这么久不能再在那里点火。
field-stun_immunity_seconds = 眩晕结束后，厨子在这段时间内不会再被眩晕。
field-fewest_orders = 订单少于这个数时，下一张立刻出现。
field-most_orders = 订单达到这个数时，不再出新订单。
field-most_hot_pot_orders = 香锅订单达到这个数时，不再出香锅订单。
field-orders_per_chef = 最少订单数提高到每个厨子这么多张，最多订单数也提高同样的量。地图若设定了两者之一，此项就不生效，除非它也设定了此项。
field-dash_cooldown_seconds = 厨子可以冲刺，两次之间要隔这么久。
field-mechanics = 只在有这些机关的地图上起作用，每项都可由地图另行设定。
field-warning_seconds = 危险来临前这么久，会有画面和声音预警。
field-stroke_seconds = 厨子在砧板上切一刀的用时，食谱的进度也增加这么久。
field-channel_speed = 水渠运送东西有多快。
field-slide_seconds = 厨子在湿滑地板上停下或起步要多久。
field-spectacle-slide_seconds = 起步或停下要多久。
field-coins = 皇帝扔出几枚金币。
field-coin_favour = 捡到一枚金币所得的人气。
field-coin_error = 金币的落点在横竖方向上最多离角斗士多远。
field-plain_rounds = 先打几轮才开始出花样。
field-announce_seconds = 每轮开始前，花样预告多久。
field-twists = 每种花样可改变大乱斗的任意数值，持续一轮。
field-gangplank_down_seconds = 自动放下的跳板保持放下这么久。
field-gangplank_up_seconds = 没有拉杆或踏板的跳板收起这么久。单号和双号轮流。
field-lever_seconds = 拉杆能让它的跳板放下这么久。
field-plate_seconds = 人离开踏板后，跳板还会保持放下这么久。
field-gangplank_longest_up_seconds = 有拉杆或踏板的跳板，过这么久也会自动放下。
field-stun_seconds = 战车、落石或跌落让厨子眩晕多久。
field-scatter = 被撞的厨子掉的东西会落在这么多步以内。
field-hit_reach = 离战车、落石或鹅的中心这么近，就会碰上。
field-chariot_speed = 战车跑得多快。
field-chariot_rest_seconds = 战车两趟之间等多久。
field-rock_every_seconds = 两块落石的间隔。它们会尽量落在厨子附近。
field-goose_walk_speed = 鹅走向食物有多快。
field-goose_run_speed = 鹅跑回窝有多快。
field-goose_range = 鹅在离窝几格以内找食物。
field-goose_patience_seconds = 食物放了这么久，旁边又没有厨子，才会招来鹅。
field-goose_meal_seconds = 鹅在窝里吃完要多久。在此之前，食物还能夺回来。
field-goose_rest_seconds = 鹅吃完或受惊后休息多久。
field-dash_speed = 厨子冲刺和被撞开的速度。
field-dash_seconds = 一次冲刺持续多久。
field-bump_seconds = 被撞开的厨子会滑出去多久。
field-tip_percent = 开启`tips`时，每连续按顺序上一道菜，菜价多加的百分比。
field-longest_streak = 连击最多计到这么多单。
field-lapse_points = 开启`tips`时，订单超时扣的分数。连击也会中断。
field-controls = 按键和摇杆的判定方式。电脑不用这些。
field-tap_seconds = 按投掷键短于此时长会自动选目标，更久则手动瞄准。
field-aim_speed = 瞄准时弧线伸长得多快。
field-tip_out_seconds = 按住拿取键多久，能倒掉没做好的一锅。
field-dead_zone = 摇杆的偏移小于此值（满值为1）时，视为没动。

field-weights = 各种道具出现的相对频率。
field-powers = 道具对技术人员以外的人的效果。
field-tiger_shoes_speed = 带着虎头鞋时增加的速度。
field-telescope_sight = 望远镜增加几格视野。
field-speed_buff_seconds = 速度增益持续多久。
field-strength_buff_seconds = 力量增益持续多久。
field-space_gate_range = 传送门朝每个方向能传几格。
field-glue_reach = 胶水向每边铺开几格：填1就是3×3的一片。
field-mine_points = 地雷让踩中者的队伍扣多少分。
field-trap_seconds = 陷阱让人眩晕多久。
field-bomb_seconds = 炸弹让人眩晕多久。
field-speed_buff_speed = 速度增益增加的速度。
field-strength_buff_range = 力量增益增加的投掷距离。
field-condiment_bonus = 加高级调料上菜时，得分乘以此数。
field-fertilizer_rate = 每用一次金坷垃，摊位的补货速度就乘以此数。
field-fertilizer_fastest_seconds = 摊位补货最快也要这么久。
field-glue_seconds = 一片胶水能留多久。
field-glue_slowdown = 胶水让厨子减少的速度。
field-bomb_scatter = 被炸的人掉的东西会落在这么多步以内。

field-balanced = 默认数值，工坊里的电脑就按这套来玩。
field-contest = 原赛的数值，在大厅里也能选。
field-runner_speed = 跑步健将增加的速度。
field-strongman_range = 大力士增加的投掷距离。
field-lucky_item_seconds = 幸运儿每隔多久得一件道具。
field-cook_condiment_bonus = 厨师用高级调料时，得分改为乘以此数。
field-cook_hot_pot_kinds = 厨师的香锅最多算几种食材。
field-technician = 道具对技术人员的效果。

field-easy = 工坊的比赛里，日神队用这套数值。
field-normal = 工坊的比赛里，火神队用这套数值。
field-hard = 工坊的比赛里，海神队和智神队用这套数值。
field-reaction_seconds = 电脑每动一次手之后停顿多久。
field-deliberation_seconds = 做完一道菜，它要踱步多久才选下一道。
field-pot_margin_seconds = 它打算在烧焦前这么久回到锅边。
field-respect_seconds = 别人放下还不到这么久的东西，它不去碰。
field-bots-dishes = 两个电脑同时准备几道菜。
field-bots-stoves = 两个电脑同时使用几个灶台。
field-spare_dishes = 没有值得做的订单时，它会提前备菜，备够这么多道为止。
field-whim_percent = 它对订单的估值最多偏差百分之几，免得大家都抢同一单。
field-lays_traps = 它是否布陷阱。
field-raids = 它是否拿走对手不受保护的锅和菜。
field-alert = 它是否在停顿时也躲避危险。
field-dashes = 休闲规则允许时，它是否冲刺。

field-size = 沙地的边长。
field-classic = 回合制的玩法。
field-spectacle = 实时的玩法，电脑正在这里玩的就是它。
field-reach = 角斗士能砍多远，也是能放倒他的距离。
field-rounds = 一共几轮。
field-attack_chance = 他每轮攻击的概率，满值为1。
field-countdown_seconds = 玩家有多久可以找位置。
field-reveal_seconds = 结果显示多久。
field-extra_gladiators = 另外还藏着几名角斗士。他们心情相同，线索轮流指向各人。
field-prowl_distance = 倒计时期间他在沙下移动多远。线索会跟着他走。
field-gazes_lie = 观众是否指向沙地的另一侧。
field-lion_speed = 狮子追领先者时跑得多快。为0则没有狮子。
field-lion_cost = 被咬一口扣的人气。
field-lion_rest_seconds = 狮子咬人后休息多久。
field-fire_share = 火向中心蔓延的比例。最后站在火里即阵亡。
field-spectacle-speed = 玩家跑得多快。
field-shoulders = 两名玩家最近能站多近。
field-shove_distance = 推人时冲出这么远，撞到的人也被推开这么远。
field-shove_every_seconds = 隔多久才能再推一次。
field-dust_puffs = 每轮扬起几团尘土。
field-dust_first_error = 第一团尘土在横竖方向上最多离他多远。
field-dust_last_error = 最后一团尘土最多离他多远。
field-dust_lie_chance = 尘土随便出现在任何地方的概率，满值为1。
field-gazes = 有几名观众指向他。
field-gaze_error = 观众最多指偏多远。
field-noises = 能听到几声低吼和鼾声。
field-noise_truth_chance = 声音与他的心情相符的概率，满值为1。
field-daring_bands = 他的攻击范围外有几道圈。生还者每身处一道圈内，就得1人气。
field-daring_band_width = 每道圈的宽度。
field-death_cost = 阵亡一次扣的人气。
field-kill_favour = 趁他休息放倒他所得的人气。
field-help_favour = 别人放倒他时，身在范围内所得的人气。
field-last_round_times = 最后一轮按几倍计分。
field-bot_memory = 电脑根据最近的这么多条线索判断他的位置。
field-bot_reaction_seconds = 普通电脑每隔多久重新考虑一次。

field-base_health = 每座基地的生命。基地陷落就输掉对决。
field-max_characters = 每方有几个战位。
field-object_slots = 每方场上最多有几件物品。
field-motivation_per_turn = 回合开始时的干劲。不能积攒。
field-base_damage_percent = 基地承受伤害的百分比。
field-base_loss_per_fall = 一名角色倒下时，其基地失去的生命。
field-repeat_cost = 角色本回合每施放过一次某技能，该技能增加的消耗。
field-move_cost = 换位消耗的干劲。
field-resolution = `sequential`为轮流行动，`simultaneous`为双方暗中制定计划。
field-peaceful_first_turn = 是否禁止在各自的第一回合攻击。
field-turn_limit = 双方合计打满这么多回合，就算平局。
field-deck_size = 一副牌组有几张牌，不含地点。角色最多占一半。
field-max_copies = 同一张卡在牌组里最多放几张。
field-allow_divine = 牌组能否带神级卡。
field-allow_flagged = 牌组能否带未完成或待重做的卡。
field-places_per_player = 一副牌组带几个地点。
field-shared_places = 从双方牌组的地点中，抽出这么多个。
field-opening_hand = 玩家开局有几张手牌。
field-second_player_cards = 后手开局多拿几张。
field-draw_per_turn = 每回合抽几张牌。
field-hand_limit = 手牌达到这个数后，再抽到的牌作废。
field-starting_charisma = 玩家开局的魅力。
field-second_player_charisma = 后手开局多得的魅力。
field-charisma_per_turn = 每回合获得的魅力。
field-charisma_cap = 最多能存的魅力。
field-charisma_by_rarity = 击败普通、稀有、史诗和神级角色各得多少魅力。
field-summon_cost_by_rarity = 各品级召唤所需的魅力，卡牌自带费用的除外。

field-kitchen_seconds = 庆典的厨房环节有多长。
field-dishes_per_card = 队伍每上这么多道菜，就能带一张卡进对决，向上取整。
field-most_dish_cards = 每队最多带几张这样的卡。
field-dish_cards = 菜会变成哪张卡，按最低得分划档。
field-duel = 与其他对决不同的设置。
field-turn_seconds = 对决中每回合的时限。
field-duel_seconds = 过了这么久，等双方回合数相同，对决就结束。
field-kitchen_laurels = 在厨房每胜过一支队伍所得的桂冠。
field-duel_laurels = 赢一场对决所得的桂冠。
field-arena_laurels = 在角斗场每胜过一支队伍所得的桂冠。
field-favour_per_laurel = 在角斗场每得这么多人气，另奖一顶桂冠。为0则不奖。
field-lengths = 可选的各种时长（分钟），以及各有几场比赛（含决赛）。
field-short_handed_percent = 一方比人数最多的一方每少一名厨子，每道菜多得多少分（百分比）。
field-most_bet = 每人在一场对决中最多能押几顶桂冠。
field-betting_turns = 打完这么多回合后停止下注。
field-final_laurels = 决赛中每胜过一队所得的桂冠，再乘以此前的场数。若不够第二名翻盘，还会提高。
field-most_final_helmets = 决赛中落后的队伍最多能得到的头盔数；只有两队时则给领先者。
field-events = 供垫底队伍挑选的比赛。
field-last_place_percent = 垫底队伍每道菜按此百分比得分。
field-event-kind = 比赛所用的游戏。
field-event-sides = 谁与谁对抗。`Alliances` 用于厨房，`Challenge` 用于对决，`Champions` 用于竞技场。
field-event-talent = 厨房里每位厨师拥有的天赋。
field-event-twists = 各回合抽取的花样的 id。不填则为全部。
field-event-last_place_percent = { field-last_place_percent }
field-event-duel = { field-duel }
field-helmets = 对决的胜者在角斗场可以阵亡几次而不受损失。

field-recipes-ingredients = 摊位供应的食材的ID。
field-recipes-intermediates = 做菜途中做出的东西，不会有人点。
field-recipes-dishes = 可以点的菜。
field-recipes-hot_pot = 鱼露（高级调料）和食物一起放上灶台时做出的菜。
field-intermediate-id = 图片取自`assets/sprites/food/ID.svg`，名称取自`food-ID`。
field-intermediate-from = 1到8种其他食物。两份食谱的原料不能完全相同。
field-intermediate-cook_seconds = 要烧多久。
field-intermediate-board = 是否在砧板上切，而不是在灶台上烧。此时的用时按一个厨子计算。
field-dish-id = { field-intermediate-id }
field-dish-from = { field-intermediate-from }
field-dish-cook_seconds = { field-intermediate-cook_seconds }
field-dish-score = 完成它的订单得多少分。
field-dish-order_seconds = 它的订单挂多久。
field-dish-board = { field-intermediate-board }
field-hot_pot-from = 算数的食材。
field-hot_pot-points_per_kind = 放了k种食材时，得分为此值 × k × (1 + k / doubled_at)。
field-hot_pot-doubled_at = 放到这么多种时，每种的分值翻倍。
field-hot_pot-fewest_kinds = 少于这么多种，就成了黑暗料理。
field-hot_pot-most_kinds = 再多的种类，只有厨师放才算数。
field-hot_pot-cook_seconds = { field-intermediate-cook_seconds }
field-hot_pot-order_seconds = { field-dish-order_seconds }
field-hot_pot-orders_from = 比赛进行到这个比例（满值为1）之前，不会有人点它。

field-map-menu = 会被点到的菜，可以包括`hot_pot`。不填则为这张地图能做的全部菜。
field-map-party = 是否开启休闲规则并且不限视野。不填则两者皆否。
field-map-sight_limits = 厨子是否只看得见附近。不填则与`party`相反。
field-map-tips = 按顺序上菜是否有小费，订单超时是否扣分。
field-map-stars = 只有一支队伍时，按厨子人数给出的一、二、三星分数。
field-map-pace = 厨房的`pace`中，在这里有所不同的项。
field-map-house_rules = 厨房的`house_rules`中，在这里有所不同的项。
field-map-item_weights = 道具的`weights`中，在这里有所不同的项。
field-map-legend = 网格里每个字符代表什么。没指定食材的摊位会供应菜单所需的一切。
field-map-grid = 地图的各行，每边4到128格。几支队伍有起点，就容纳几支。
field-map-mechanics = 机关的数值中，在这张地图上有所不同的项。
field-map-phase_seconds = 每个阶段持续多久。图例里的`Phased`项为每个阶段指定一种格子。
field-map-phases_repeat = 最后一个阶段之后是否回到第一个。否则就停在最后一个。
field-map-look = 绘制它所用的风格。不填则用默认风格，并带装饰。
field-map-scenery = 厨房周围的摆设，不影响对局。
field-scenery-show = 这件布景在`looks.ron`里的名称。
field-scenery-at = 它立在哪一格的下沿，按列和行。可以在两格之间，也可以超出边缘最多4格。
field-scenery-repeat = 向右和向下各并排摆几件。
field-scenery-mirrored = 是否朝向另一边。
field-looks-usual = 地图未指定时所用的风格。
field-looks-looks = 各种风格，按地图引用它的ID列出。
field-looks-scenery = 各件布景，按图片名称列出。
field-look-floors = 地板的图片，会均匀散布。
field-look-wall = 墙面的图片。
field-look-wall_top = 墙顶的图片。
field-look-water = 水的图片。十二种水岸都依它命名。
field-look-floor_colour = 地板在平面图上的颜色。
field-look-wall_colour = 墙在平面图上的颜色。
field-prop-width = 宽几格。高度由图片决定。
field-prop-layer = 它画在什么的前面。
field-prop-motion = 它怎么动。
field-prop-alternate = 另一张图片，与它自己的交替显示。
field-prop-glow = 它投在地板上的光的图片。
field-prop-colour = 它在平面图上的颜色（如果显示的话）。
field-pack-id = 用来区分扩展包：字母、数字、`_`、`-`和`.`。安装时会替换ID相同的扩展包。
field-pack-name = 玩家看到的名称。
field-pack-version = 显示在名称旁。
field-pack-author = 制作者。
field-pack-description = 一两句简介。

field-set-tags = 标签。
field-set-alterations = 状态。
field-set-spells = 多张卡牌共用的技能。
field-set-cards = 卡牌。
field-card-id = 其他文件对它的称呼。
field-card-name = 玩家看到的名称。不填则用ID。
field-card-type = 它是哪类卡牌。
field-card-rarity = 决定这张卡的魅力费用和赏金。
field-card-description = 一句趣味描述。卡牌的效果文字会自动生成。
field-card-image = 数据文件夹里的PNG、JPEG或SVG。不填则用`assets/sprites/card/ID.*`，再没有就用该类型的图片。不会下载网址上的图片。
field-card-properties = 角色自身的数值。
field-properties-health = 它能承受多少伤害。
field-card-summon_cost = 角色或物品所需的魅力。不填则由品级决定。
field-card-motivation_cost = 不填时，行动或事件的消耗与它的技能相同。
field-card-event_duration = 事件在场上留多久。
field-card-turns = 临时事件还要持续拥有者的几个回合。
field-card-tags = 标签的规则也是这张卡的规则。
field-card-passive_effect = 它在场时生效的规则。
field-card-spells = 共用技能的ID，或它的专属技能。行动或事件打出时，会施放它唯一的技能。
field-card-triggers = 它在特定时机自动做的事。
field-card-settings = 它在场时改变的对决设置。
field-card-work_in_progress = 尚未完成，不进牌组。
field-card-needs_rework = 还需打磨，不进牌组。
field-card-notes = 给设计者看的文字，不影响对局。导入时，游戏中没有对应含义的内容会保存在这里。
field-rule-rule = 一条规则，用于旁边另有补充的情况。
field-rule-alteration = 它的`applyAlteration`施加的状态。
field-change-setting = 要改的设置。
field-change-by = 增加多少，可以是负数。
field-change-side = 改哪一方的设置。不填则双方都改。
field-spell-id = 卡牌对它的称呼。只有共用技能才需要。
field-spell-name = 不填则用卡牌的名称。
field-spell-description = 一句趣味描述。
field-spell-cost = 消耗的干劲；填`X`则由施放者在1到100之间选。不填则没有消耗。
field-spell-range_min = 目标最近可以多近。不填则不限。
field-spell-range_max = 目标最远可以多远。不填则不限。
field-spell-once_per_turn = 是否每回合只能施放一次。
field-spell-target = 作用于谁。不填则为随机敌人；若只有治疗和增益，则为随机友军。
field-spell-tag = 排除没有此标签的角色。
field-spell-is_value_percentage = 让所有数值都按百分比计算。
field-spell-effects = 它的效果，按顺序生效。
field-trigger-on = 触发它的时机。
field-trigger-name = { field-spell-name }
field-trigger-target = 作用于谁。不能手选，但被击中时可用`Attacker`。
field-trigger-tag = { field-spell-tag }
field-trigger-is_value_percentage = { field-spell-is_value_percentage }
field-trigger-effects = { field-spell-effects }
field-effect-do = 会发生什么。
field-effect-target = 不填则用技能本身的目标。
field-effect-tag = 排除没有此标签的角色。单独使用时，指所有带此标签的角色。
field-effect-chance = 百分比，对每个目标分别判定。
field-effect-if = 一个条件，对每个目标分别检查。
field-effect-per_x = 把数值乘以X。
field-alteration-name = 规则和技能对它的称呼。图标是`assets/sprites/alteration/NAME.svg`。
field-alteration-description = 一句趣味描述。
field-alteration-type = 只施加增益的技能会以友军为目标。
field-alteration-duration = 按携带者的回合数计算。不填则一直保留。
field-alteration-stackable = 再次施加时是否叠加。
field-alteration-unique_effect = 是否每方只能有一名角色带有它。
field-alteration-effect = 它对携带者的效果，每层生效一次。
field-tag-name = 卡牌和规则对它的称呼。
field-tag-rules = 带此标签的卡牌都有的规则。
field-deck-name = 玩家看到的名称。
field-deck-description = 一句话说明它的打法。
field-deck-cards = 每张卡牌及其张数。
field-deck-places = 它带的地点。

## Settings

title-settings = 设置
title-lessons = 怎么玩
title-new-here = 新来的？
title-crashed = 抱歉，游戏上次因出错而中止。错误报告在{ $file }
title-unsaved = 未保存的改动
options-general = 常规
options-sound = 声音
options-comfort = 舒适度
options-kitchen = 厨房
options-controls = 操作
option-language = 语言
option-language-help = 除英语外，所有语言均由模型翻译。
option-full_screen = 全屏
option-full_screen-help = 铺满整个屏幕。
option-vsync = 垂直同步
option-vsync-help = 防止画面撕裂。关闭后，按键的反应会稍快一点。
option-scale = 界面大小
option-scale-help = 低于 100% 时整个界面缩小，适合会裁掉边缘的电视；高于 100% 时，菜单和厨师身边的提示会变大。
option-volume = 音量
option-volume-help = 听得到的也都看得到，静音照样能玩。
option-music = 音乐
option-music-help = 每个项目都有自己的曲子，快结束时会加快。
option-effects = 音效与观众
option-effects-help = 锅、投掷、卡牌和观众的声音。
option-rumble = 震动
option-rumble-help = 玩家遇到状况时，手柄会震动。
option-reduced_motion = 减少动效
option-reduced_motion-help = 除非玩法需要，什么都不跳、不晃、不抖。
option-shake = 屏幕震动
option-shake-help = 脚下有东西炸开时，厨房会晃动。
option-colour_blind = 色盲配色
option-colour_blind-help = 表示良好或完成的绿色改为蓝色。各队始终有自己的形状。
option-dead_zone = 摇杆死区
option-dead_zone-help = 没碰摇杆，厨子却自己溜达，就把它调高。
option-assist = 辅助模式
option-assist-help = 订单和地上的食物保留两倍时间，菜也不会烧焦。下一局起生效。
option-handicap = { $team }队得分
option-handicap-help = 这支队伍每道菜能得的分。给新手多一点吧。下一局起生效。
option-percent = { $percent }%
option-system-language = 系统（{ $language }）
options-no-font = 未找到中文字体，游戏仍以英语显示。请安装Noto Sans CJK或文泉驿字体，再重新启动。
options-unreadable = 你的设置无法读取，已保持原样，改动也不会保存。{ $fault }
options-unsaved = 你的设置未能保存：{ $cause }
binding-up = 上
binding-down = 下
binding-left = 左
binding-right = 右
binding-grab = 拿／放
binding-cook = 点火／投掷
binding-item = 道具
binding-dash = 冲刺
binding-point = 要菜
binding-back = 返回
binding-help = 选一项操作，再按下新键。如果该键已被占用，两者互换。每个手柄的按键各自独立：按下任意键即可查看。
binding-reset = 全部重置
binding-invert-vertical = 上下反转
binding-invert-horizontal = 左右反转
binding-press-key = 请按下用于“{ $action }”的键
binding-press-button = 请按下用于“{ $action }”的手柄键
binding-wait = 等待{ $seconds }秒则保持不变。
lobby-assisted = 辅助模式

## Lessons

to-lessons = 返回教程
lessons-heading = 怎么玩
lessons-kitchen = 做两道菜，扔一个番茄，用一件道具。只要三分钟。
lessons-duel = 和好脾气的对手打一场短对决，每一步都有提示。
lessons-arena = 该知道的，一张卡片就写得下。
lessons-start = 教教我
lessons-read = 看一看
lesson-skip = 跳过这一步
lesson-step = { $step }/{ $steps }
lesson-done = 龙颜大悦！
lesson-done-help = 就这么简单。剩下的，就是冲朋友大喊大叫了。
lesson-play = 动真格的
lesson-again = 再来一遍
lesson-wrong-pot = 放错料了！在灶台前按住拿取键，把锅清空。
lesson-wrong-pile = 灶台上有这道菜用不着的东西，把它拿下来。
lesson-wrong-hands = 这个用不上，丢进垃圾桶吧。

lesson-move = 欢迎来到御膳房！走到金色圆圈那里去。
lesson-take = 上方的订单要一份番茄炒蛋。去摊位拿个番茄。
lesson-load = 把它拿到灶台，放上去。
lesson-add = 再拿个鸡蛋，放到同一个灶台上。
lesson-light = 空着手，给灶台点火。
lesson-collect = 做好了就出锅。正式比赛里，磨磨蹭蹭可是会烧焦的！
lesson-serve = 端到皇帝面前，上菜。
lesson-throw = 走路太慢了。拿个番茄，远远对准灶台，扔过去。
lesson-ketchup = 薯条要配番茄酱，把番茄单独下锅就成。点火吧。
lesson-fries = 取出番茄酱，和土豆一起放回灶台，再点火。
lesson-serve-again = 薯条好了就上菜。工序越多，得分越高。
lesson-item = 地上会冒出道具。站到这件上面，把它捡起来。
lesson-use = 用掉它，跑起来！别的道具还能给对手下套。

lesson-summon = 攻下对手的基地就能获胜。先从手牌里选一名角色，再给它选个战位。这要花魅力。
lesson-inspect = 查看任意卡牌，就能读到它的全部效果。现在试试。
lesson-end-turn = 第一回合谁也不能攻击。结束你的回合吧。
lesson-watch = 先看看局面如何变化，马上就轮到你。
lesson-cast = 选择你的角色，再选它的一个技能。技能消耗干劲，干劲每回合都会补满。
lesson-action = 行动卡直接从手里打出。打一张试试，比如“滚烫热汤”。
lesson-win = 没有角色挡路，攻击就会落在基地上。了结它！

help-arena-hide = 角斗士藏在沙子下的某处。选个地方站好。
help-arena-attack = 他一攻击，范围内的人全都倒下。在大乱斗里，贴着范围边缘站能赚人气。
help-arena-rest = 他若在休息，范围内的人就能放倒他，这就是取胜之道。
help-arena-dust = 在大乱斗里，尘土和观众的手指会暴露他的位置。越晚出现的越准。
help-arena-noise = 低吼表示他要攻击，鼾声表示他在休息。一般来说。
help-arena-shove = 在大乱斗里，按任意键都能推人。朋友们会理解的。

## Cards

card-raw_recruit = 新兵蛋子
card-raw_recruit-about = 听说能公费旅游才报的名。
spell-raw_recruit-2 = 冲锋
card-shield_bearer = 盾牌手
card-shield_bearer-about = 没人见过他的脸，也没人想见。
spell-shield_bearer-1 = 推撞
spell-shield_bearer-2 = 掩护
card-pilum_thrower = 标枪手
card-pilum_thrower-about = 标枪只有一根，扔完还得自己去捡。
spell-pilum_thrower-1 = 远投
spell-pilum_thrower-2 = 戳
card-slinger = 海岛投石手
card-slinger-about = 每颗弹丸上都刻着问候对方全家的话。
spell-slinger-1 = 冷弹
spell-slinger-2 = 弹如雨下
card-field_surgeon = 随军医生
card-field_surgeon-about = 放心，他一点都不疼。
spell-field_surgeon-1 = 骨锯
spell-field_surgeon-2 = 缝合
card-trumpeter = 积极的号手
card-trumpeter-about = 只会一首曲子，曲名叫“起床”。
spell-trumpeter-2 = 奏乐
card-standard_bearer = 旗手
card-standard_bearer-about = 资质平平，但旗帜鲜明。
spell-standard_bearer-2 = 集结
card-centurion = 哑嗓百夫长
card-centurion-about = 手下只有八十人，别问，他解释烦了。
spell-centurion-1 = 藤杖
spell-centurion-2 = 怒吼
card-old_veteran = 老兵油子
card-old_veteran-about = 说好分他一块地，那是四个皇帝以前的事。
spell-old_veteran-1 = 老把式
spell-old_veteran-2 = 想当年
card-retiarius = 倒霉网斗士
card-retiarius-about = 跑掉的那条才叫大呢。
spell-retiarius-1 = 三叉戟
spell-retiarius-2 = 撒网
card-murmillo = 鱼盔斗士
card-murmillo-about = 几乎什么都看不见，正好眼不见为净。
spell-murmillo-1 = 盾击
spell-murmillo-2 = 龟缩
card-gladiatrix = 无聊的女斗士
card-gladiatrix-about = 这帮对手，还没家里的床单难拧。
spell-gladiatrix-1 = 左右开弓
spell-gladiatrix-2 = 还击
card-maximus_minimus = 小个子大力王
card-maximus_minimus-about = 未尝一败，主要靠蹲。
spell-maximus_minimus-1 = 猛抡
spell-maximus_minimus-2 = 旋风斩
card-guard_goose = 看门大鹅
card-guard_goose-about = 救过罗马一回，从此天天挂在嘴边。
spell-guard_goose-1 = 啄
spell-guard_goose-2 = 嘎嘎
card-tragic_poet = 悲剧诗人
card-tragic_poet-about = 熬到第十九卷就好看了。
spell-tragic_poet-2 = 无尽颂歌
card-cutpurse = 扒手
card-cutpurse-about = 主张财富再分配，主要分进自己的左兜。
spell-cutpurse-1 = 打劫
spell-cutpurse-2 = 顺走
card-little_owl = 小猫头鹰
card-little_owl-about = 站在智慧的顶峰，以及你的头顶。
spell-little_owl-1 = 俯冲
spell-little_owl-2 = 咕咕
card-grave_robber = 盗墓贼
card-grave_robber-about = 请叫他“考古先行者”。
spell-grave_robber-1 = 铁锹
spell-grave_robber-2 = 坟头土
card-poisoner = 洛库斯塔奶奶
card-poisoner-about = 瞧你瘦的，再吃一块。
spell-poisoner-1 = 小点心
card-night_watchman = 更夫
card-night_watchman-about = 再大的火，也没耽误过他睡觉。
spell-night_watchman-1 = 灯笼
spell-night_watchman-2 = 闷棍
card-tavern_keeper = 酒馆掌柜
card-tavern_keeper-about = 从不往酒里掺水，只往水里掺酒。
spell-tavern_keeper-1 = 轰出去
spell-tavern_keeper-2 = 本店请客
card-hired_knife = 雇佣刺客
card-hired_knife-about = 元老团购，另有优惠。
spell-hired_knife-1 = 背刺
spell-hired_knife-2 = 补刀
card-oracle = 含糊的先知
card-oracle-about = 一个大帝国即将灭亡。至于哪个，天机不可泄露。
spell-oracle-1 = 厄运
spell-oracle-2 = 预见
card-street_cat = 街头野猫
card-street_cat-about = 广场是它的，只是借给元老院用用。
spell-street_cat-1 = 挠
spell-street_cat-2 = 伏击
card-sacred_chicken = 圣鸡
card-sacred_chicken-about = 外交大计，全看它今天吃不吃米。
spell-sacred_chicken-2 = 凶兆
card-beast_tamer = 驯兽师
card-beast_tamer-about = 别怕，它们跟你闹着玩呢。
spell-beast_tamer-1 = 鞭打
spell-beast_tamer-2 = 抡椅子
card-wild_boar = 野猪
card-wild_boar-about = 总的来说，气炸了。
spell-wild_boar-1 = 猛拱
spell-wild_boar-2 = 横冲直撞
card-fat_dormouse = 胖睡鼠
card-fat_dormouse-about = 还以为刷蜂蜜是在做美容。
spell-fat_dormouse-1 = 啃
spell-fat_dormouse-2 = 打盹
card-pampered_eel = 娇贵的海鳗
card-pampered_eel-about = 耳环比皇后的还讲究。
spell-pampered_eel-1 = 猛咬
spell-pampered_eel-2 = 滑行
card-lazy_lion = 懒狮子
card-lazy_lion-about = 百兽之王，世袭的。
spell-lazy_lion-1 = 猛扑
spell-lazy_lion-2 = 一巴掌
card-she_wolf = 疲惫的母狼
card-she_wolf-about = 双胞胎。事先可没说是双胞胎。
spell-she_wolf-2 = 轻咬
card-crocodile = 愧疚的鳄鱼
card-crocodile-about = 每次吃完，都很过意不去。
spell-crocodile-1 = 死亡翻滚
spell-crocodile-2 = 假哭
card-dancing_bear = 跳舞的熊
card-dancing_bear-about = 科班学的其实是悲剧。
spell-dancing_bear-2 = 转圈圈
card-war_elephant = 战象
card-war_elephant-about = 翻过阿尔卑斯山，至今记得是谁出的主意。
spell-war_elephant-2 = 践踏
card-palace_cook = 御厨
card-palace_cook-about = 四支队伍，一位皇帝，灶台永远不够用。
spell-palace_cook-1 = 大勺
spell-palace_cook-2 = 高汤
card-food_taster = 试毒官
card-food_taster-about = 这个职位刚刚又空出来了。
spell-food_taster-2 = 呸
card-baker = 壮汉面包师
card-baker-about = 只管面包。马戏请去隔壁窗口。
spell-baker-1 = 热炉铲
spell-baker-2 = 揉面
card-wine_steward = 侍酒师
card-wine_steward-about = 前调是铅，余味伴随终生。
spell-wine_steward-1 = 开瓶器
spell-wine_steward-2 = 满上
card-garum_merchant = 鱼露贩子
card-garum_merchant-about = 未见其人，先闻其味。
spell-garum_merchant-1 = 免费试吃
spell-garum_merchant-2 = 开坛
card-glutton = 大肚卢库鲁斯
card-glutton-about = 严格来说，这只是两餐之间垫一垫。
spell-glutton-1 = 大嚼
spell-glutton-2 = 加餐
card-tax_collector = 税吏
card-tax_collector-about = 这场对决有两样躲不掉，他是其中之一。
spell-tax_collector-2 = 查抄
card-scribe = 实习书吏
card-scribe-about = 工钱是画的饼，风倒是真的西北风。
spell-scribe-1 = 纸割手
spell-scribe-2 = 朱批
card-lictor = 铁面扈从
card-lictor-about = 名单上没有你。
spell-lictor-2 = 棍棒
card-augur = 眯眼占卜官
card-augur-about = 那是个吉兆。也可能是只鸽子。
spell-augur-1 = 飞鸟撞脸
spell-augur-2 = 吉兆
card-windy_senator = 唠叨的元老
card-windy_senator-about = 我再补充一点：迦太基。
spell-windy_senator-1 = 训话
spell-windy_senator-2 = 拖会
card-flame_keeper = 圣火祭司
card-flame_keeper-about = 三十年了，一个夜班都没落下。
spell-flame_keeper-1 = 圣火
spell-flame_keeper-2 = 赦免
card-money_lender = 放贷人
card-money_lender-about = 您的贴心朋友，年息四成八。
spell-money_lender-1 = 逼债
spell-money_lender-2 = 收息
card-consul_horse = 御马执政官
card-consul_horse-about = 凡有提案，一律“马上”再议。
spell-consul_horse-1 = 后踢
spell-consul_horse-2 = 否决
card-cleopatra = 埃及艳后
card-cleopatra-about = 卷在地毯里发货，请当面验收。
spell-cleopatra-1 = 毒蛇
spell-cleopatra-2 = 冷眼
card-emperor = 皇帝
card-emperor-about = 本周二起正式成神。
spell-emperor-1 = 龙颜不悦
card-jupiter = 朱庇特
card-jupiter-about = 只是路过，碰巧扮成了天鹅。
spell-jupiter-1 = 天谴
card-bacchus = 酒神巴克斯
card-bacchus-about = 帝国这么大，总有地方到了喝酒的点。
spell-bacchus-1 = 瓶塞

card-rotten_tomato = 烂番茄
card-rotten_tomato-about = 早到了一千五百年，难怪不新鲜。
card-hot_soup = 滚烫热汤
card-hot_soup-about = 从楼上直接送达。
card-suspicious_mushrooms = 可疑的蘑菇
card-suspicious_mushrooms-about = 先帝尝过，再没吃过别的。
card-olive_oil = 一地橄榄油
card-olive_oil-about = 特级初榨，特级打滑。
card-stale_loaf = 陈年面包
card-stale_loaf-about = 共和国时期出炉的。
card-second_breakfast = 第二顿早饭
card-second_breakfast-about = 一日之计在于晨，所以吃两顿。
card-bandage = 蚂蟥加绷带
card-bandage-about = 当代医学的最高成就。
card-pep_talk = 战前动员
card-pep_talk-about = 朋友们，罗马人，还有路过的各位。
card-gossip = 小道消息
card-gossip-about = 可别说是我说的。
card-bribe = 一点心意
card-bribe-about = 朋友之间嘛。朋友碰巧当官嘛。
card-all_roads = 条条大路
card-all_roads-about = 总得通到个什么地方吧。
card-last_orders = 最后一杯
card-last_orders-about = 就一坛，喝完就走。
card-reveille = 起床号
card-reveille-about = 那只公鸡是有编制的。
card-off_the_leash = 撒开绳子
card-off_the_leash-about = 它平时不咬人的。
card-volley = 万箭齐发
card-volley-about = 致有关人士。
card-pocket_sand = 一把沙子
card-pocket_sand-about = 就地取材，场地管够。
card-stab_in_the_dark = 摸黑一刀
card-stab_in_the_dark-about = 有人喊疼了，算是开了个好头。
card-forced_march = 急行军
card-forced_march-about = 再走二十里就到。刚才也是这么说的。
card-sponge_stick = 公厕海绵棒
card-sponge_stick-about = 大家共用的。别问用在哪儿。
card-duck_and_cover = 抱头蹲防
card-duck_and_cover-about = 留得青山在，不愁退休金。
card-cast_die = 骰子已掷下
card-cast_die-about = 要不，三局两胜？
card-testudo = 龟甲阵
card-testudo-about = 慢是慢，好歹能整个儿到。
card-siesta = 午睡
card-siesta-about = 罗马也不是一个下午建成的。
card-tax_audit = 查税
card-tax_audit-about = 这十一栋别墅，都算办公用品？
card-et_tu = 还有你？
card-et_tu-about = 大家的一点心意，一人一下。
card-catapult = 投石机
card-catapult-about = 另一种形式的抛砖引玉。
card-hemlock = 毒芹汁
card-hemlock-about = 哲学家喝了都说好。
card-greek_fire = 希腊火
card-greek_fire-about = 请勿加水。
card-curse_tablet = 诅咒铅板
card-curse_tablet-about = 愿偷我毛巾的人被大鹅啄死。
card-honeyed_words = 甜言蜜语
card-honeyed_words-about = 元老，您是不是又瘦了？
card-healing_spring = 疗伤温泉
card-healing_spring-about = 一股臭鸡蛋味，肯定有效。
card-crowd_favourite = 全场宠儿
card-crowd_favourite-about = 同款油灯正在热卖。
card-thumbs_down = 拇指朝下
card-thumbs_down-about = 其实他只是看看指甲。
card-rubicon = 渡过卢比孔河
card-rubicon-about = 说是河，其实就是条沟。
card-proscription = 公敌名单
card-proscription-about = 恭喜您榜上有名！
card-thunderbolt = 天打雷劈
card-thunderbolt-about = 您的祈祷已受理，请留意头顶。

card-daily_bread = 每日面包
card-daily_bread-about = 马戏需另购。
card-rude_surprise = 意外惊吓
card-rude_surprise-about = 内有恶地板。
card-piggy_bank = 存钱罐
card-piggy_bank-about = 如遇政变，请砸碎。
card-night_lamp = 熬夜油灯
card-night_lamp-about = 可不是省油的灯。
card-chew_toy = 磨牙玩具
card-chew_toy-about = 里面原来有个人。
card-city_wall = 城墙
card-city_wall-about = 禁止翻越。说你呢，雷穆斯。
card-battering_ram = 攻城锤
card-battering_ram-about = 咚咚咚，有人在家吗？
card-whetstone = 磨刀石
card-whetstone-about = 临阵磨一磨，不快也光。
card-medicine_chest = 药箱
card-medicine_chest-about = 主要成分：卷心菜。
card-lucky_amulet = 护身符
card-lucky_amulet-about = 历任主人生前均无差评。
card-beehive = 蜂箱
card-beehive-about = 四万名志愿者，一窝蜂地来了。
card-secret_sauce = 秘制酱汁
card-secret_sauce-about = 秘方就是鱼。
card-tiger_sandals = 虎头凉鞋
card-tiger_sandals-about = 未经老虎授权。
card-eagle_standard = 鹰旗
card-eagle_standard-about = 拾到者请交还第九军团。
card-lead_pipes = 铅水管
card-lead_pipes-about = 送给邻居的礼物，水喝着有点甜。
card-ballista = 弩炮
card-ballista-about = 此端朝向高卢人。
card-bronze_mirror = 铜镜
card-bronze_mirror-about = 也不照照自己。
card-war_drum = 战鼓
card-war_drum-about = 一鼓作气，再而再，三而三。
card-muscle_cuirass = 腹肌胸甲
card-muscle_cuirass-about = 图案仅供参考，请以实物为准。
card-golden_laurel = 黄金桂冠
card-golden_laurel-about = 是戴的，不是给你躺的功劳簿。

card-stampede = 万兽奔腾
card-stampede-about = 谁又没关门？
card-ides_of_march = 三月十五
card-ides_of_march-about = 宜居家办公，忌开会。
card-mutiny = 哗变
card-mutiny-about = 弟兄们有点小建议。
card-vesuvius = 维苏威火山
card-vesuvius-about = 绝美山景房，房东急售。
card-grand_feast = 盛宴
card-grand_feast-about = 那道烤睡鼠，好吃得要命。
card-bad_oysters = 变质生蚝
card-bad_oysters-about = 不列颠直送，骡子加急。
card-rain_of_frogs = 青蛙雨
card-rain_of_frogs-about = 午后转晴，局部有蝾螈。
card-eclipse = 日食
card-eclipse-about = 占卜官说，他们正想提这事来着。
card-pax_romana = 罗马和平
card-pax_romana-about = 谁不和平就打谁。
card-chariot_race = 战车赛
card-chariot_race-about = 大家都是来看翻车的。
card-saturnalia = 农神节
card-saturnalia-about = 帽子人人有份。
card-grain_fleet = 运粮船队
card-grain_fleet-about = 又迟到又受潮，照样是全罗马的心头好。
card-inflation = 通货膨胀
card-inflation-about = 新版银币含有白银的图案。
card-triumph = 凯旋式
card-triumph-about = 记住你终有一死，还有，记得挥手。
card-golden_age = 黄金时代
card-golden_age-about = 已经有人在说今不如昔了。

card-bar = 午夜酒馆
card-bar-about = 人人都知道你叫什么，还有你欠多少。
card-parade_ground = 练兵场
card-parade_ground-about = 连巴掌大的阴凉都没有。
card-colosseum = 大角斗场
card-colosseum-about = 等盖完了一定很好看。
card-baths = 大浴场
card-baths-about = 禁止奔跑，禁止跳水，禁止密谋。
card-forum = 罗马广场
card-forum-about = 来的路上，笑话就听饱了。
card-catacombs = 地下墓穴
card-catacombs-about = 邻居都很安静。
card-palace_kitchens = 御膳房
card-palace_kitchens-about = 当心胶水。
card-senate_house = 元老院
card-senate_house-about = 匕首请寄存在门口。
card-appian_way = 阿庇亚大道
card-appian_way-about = 条条大路通罗马，所以才堵。
card-harbour = 港口
card-harbour-about = 什么货都打这儿过，有些还报了关。
card-vineyard = 葡萄园
card-vineyard-about = 质检员工作起来废寝忘食，东倒西歪。
card-hadrians_wall = 哈德良长城
card-hadrians_wall-about = 主要是防止雨跑出去。
card-olympus = 奥林匹斯山
card-olympus-about = 希腊老字号，换了新东家。

card-leftovers = 剩菜
card-leftovers-about = 皇帝只动了一小口。
card-flying_dinner = 飞来晚餐
card-flying_dinner-about = 免费配送到脸。
card-chefs_special = 主厨特色菜
card-chefs_special-about = 特色在哪儿，最好别问。

card-grandfathers_helmet = 爷爷的头盔
card-grandfathers_helmet-about = 等你长大，脑袋就跟凹痕对上了。
card-poison_ring = 藏毒戒指
card-poison_ring-about = 毒药恒久远，一颗就升天。
card-wolf_milk = 狼奶
card-wolf_milk-about = 建城的那两位，从小就喝它。
card-golden_ladle = 黄金大勺
card-golden_ladle-about = 打菜从不手抖。
card-ivory_chair = 象牙椅
card-ivory_chair-about = 可折叠，政变时方便带走。
card-signet_ring = 印章戒指
card-signet_ring-about = 总能给人留下深刻的印象。
card-sibylline_book = 西比拉预言书
card-sibylline_book-about = 烧掉三分之二，照样原价。
card-winged_sandal = 单只飞翼鞋
card-winged_sandal-about = 墨丘利正原地打转地找它。
card-parrot = 鹦鹉
card-parrot-about = 恺撒万岁！恺撒万岁！
card-household_god = 家神
card-household_god-about = 神不大，路子广。
card-funeral_mask = 遗容面具
card-funeral_mask-about = 瞧这气色，比生前还好。
card-civic_crown = 公民冠
card-civic_crown-about = 救一名公民即可领取，不挑人。
card-thorny_rose = 带刺玫瑰
card-thorny_rose-about = 来自一位仰慕者。
card-spartan_broth = 斯巴达黑汤
card-spartan_broth-about = 喝一口，就明白他们为什么不怕死了。
card-caesars_dagger = 恺撒的匕首
card-caesars_dagger-about = 全套二十三把，这是其中之一。
card-lion_skin = 狮皮
card-lion_skin-about = 原主十分爱惜，直到遇上大力神。
card-moon_charm = 月亮护符
card-moon_charm-about = 效果有阴晴圆缺，此事古难全。
card-sundial = 日晷
card-sundial-about = 保证准时，阴雨天除外。
card-cornucopia = 丰饶之角
card-cornucopia-about = 欢迎自取。
card-fasces = 束棒
card-fasces-about = 几根棍子，加一点强烈的暗示。
card-vulcans_hammer = 火神之锤
card-vulcans_hammer-about = 看什么都像钉子。
card-cupids_arrow = 丘比特之箭
card-cupids_arrow-about = 别怕，只疼个几年。
card-pandoras_jar = 潘多拉魔罐
card-pandoras_jar-about = 开封后请尽快逃跑。
card-trojan_pony = 特洛伊小马
card-trojan_pony-about = 核载一人，还得缩着。
card-bodyguard_badge = 禁卫军徽章
card-bodyguard_badge-about = 赤胆忠心，价高者得。
card-hungry_lions = 饿狮
card-hungry_lions-about = 绝佳的员工激励方案。
card-purple_toga = 紫袍
card-purple_toga-about = 一万两千只海螺为此捐躯。
card-nero_fiddle = 尼禄的琴
card-nero_fiddle-about = 想点歌？想得美。

spell-jab = 刺击
spell-maul = 撕扯
spell-sharp_words = 毒舌

alteration-poison = 中毒
alteration-poison-about = 准是吃坏了肚子。
alteration-burning = 燃烧
alteration-burning-about = 快，给尼禄拿琴来。
alteration-bleeding = 流血
alteration-bleeding-about = 沾到长袍上可洗不掉。
alteration-exposed = 破绽
alteration-exposed-about = 长袍正换到一半。
alteration-gloomy = 消沉
alteration-gloomy-about = 说到底，要帝国有什么用呢？
alteration-tangled = 缠网
alteration-tangled-about = 今日渔获。
alteration-stunned = 眩晕
alteration-stunned-about = 一只鹰，两只鹰，三只鹰……
alteration-tipsy = 微醉
alteration-tipsy-about = 敌人看着有两个，专打假的那个。
alteration-shielded = 护盾
alteration-shielded-about = 别敲了，没人。
alteration-guarded = 戒备
alteration-guarded-about = 闭门谢客。
alteration-well_fed = 饱餐
alteration-well_fed-about = 兵马未动，先添三碗。
alteration-enraged = 暴怒
alteration-enraged-about = 有人问候了他的母亲。
alteration-inspired = 振奋
alteration-inspired-about = 小曲哼个没完。
alteration-champion = 冠军
alteration-champion-about = 冠军只有一个，他逢人就讲。

tag-day = 白昼
tag-night = 黑夜
tag-fragile = 脆弱
tag-legion = 军团
tag-beast = 野兽
tag-cook = 厨师
tag-noble = 贵族
tag-god = 神明
tag-fighter = 斗士
tag-food = 食物
tag-gear = 装备

deck-feast = 流水席
deck-feast-about = 耗死对手：厨师管治，饭菜便宜，菜单上的东西不是烫的就是馊的。
deck-legion = 第九军团
deck-legion-about = 让士兵站满战位，并肩作战打得更狠，再拿盾牌护好他们。
deck-menagerie = 百兽园
deck-menagerie-about = 先让敌人变脆弱，再放出野兽，趁它们还没犯困赶紧收场。
deck-night = 夜猫子
deck-night-about = 把对决拖进酒馆，谁熬不住夜，就给谁下毒、敲闷棍、掏腰包。
deck-senate = 名门望族
deck-senate-about = 赚得比对手多，再收对手的税，把罗马的大人物统统买下。

motto-handle_with_care = 轻拿轻放
motto-strength_in_numbers = 人多力量大
motto-cornered = 困兽之斗
motto-tastes_everything_twice = 样样尝两遍
motto-knows_people = 上面有人
motto-mostly_immortal = 基本不死
motto-braver_in_company = 人多壮胆
motto-rally_to_the_bird = 向那只鸟集合
motto-drill = 操练
motto-goes_for_the_weak_spot = 专捏软柿子
motto-knows_the_symptoms = 对症下毒
motto-nine_lives = 九条命
motto-who_is_a_good_boy = 谁是乖宝宝？
motto-napping = 打盹中
motto-trade_price = 批发价
motto-downwind = 下风口
motto-second_wind = 还有一个胃
motto-handling_fee = 手续费
motto-writes_the_speeches = 代写讲稿
motto-stand_back_please = 闲人退后
motto-money_talks = 财大气粗
motto-or_else = 不然你试试
motto-one_for_the_road = 喝完这杯再走
motto-bar_snacks = 下酒菜
motto-the_dole = 救济粮
motto-interest = 利息
motto-room_for_more = 还装得下
motto-working_late = 加夜班
motto-worked_up = 咬上瘾了
motto-quite_a_kick = 够劲儿
motto-a_flying_start = 虎虎生风
motto-close_ranks = 收紧队形
motto-something_in_the_water = 水里有东西
motto-abs_of_bronze = 青铜腹肌
motto-born_to_win = 天生赢家
motto-larger_than_life = 形象高大
motto-seconds_anybody = 谁还要添饭？
motto-one_in_four = 四个里坏一个
motto-cannot_see_a_thing = 两眼一抹黑
motto-terms_and_conditions = 解释权归罗马
motto-holiday_prices = 节日特价
motto-shaved_coins = 缺斤短两
motto-still_basking = 还在陶醉
motto-in_their_element = 如鱼得水
motto-past_their_bedtime = 早该睡了
motto-up_with_the_lark = 闻鸡起舞
motto-sunburn = 晒伤
motto-playing_to_the_crowd = 人来疯
motto-a_good_soak = 泡个痛快
motto-being_seen = 混个脸熟
motto-one_foot_in = 半截入土
motto-on_home_ground = 主场作战
motto-an_audience_at_last = 总算有人听了
motto-stuck_behind_an_ox = 堵在牛车后
motto-thin_air = 飘飘欲仙
motto-still_rings = 余音绕盔
motto-big_and_strong = 长高长壮
motto-a_drop_more = 再来一勺
motto-seat_of_power = 头把交椅
motto-good_for_it = 信誉良好
motto-light_on_its_foot = 单脚如飞
motto-nothing_to_live_for = 生无可恋
motto-nothing_to_live_on = 食不果腹
motto-the_unkindest_cut = 最无情的一刀
motto-thick_skinned = 皮糙肉厚
motto-moonstruck = 月下发狂
motto-high_noon = 午时已到
motto-plenty_more = 有的是
motto-order_order = 肃静，肃静
motto-hot_off_the_anvil = 趁热打铁
motto-the_best_that_money_can_buy = 一分钱一分货
motto-or_else_the_lions = 不然喂狮子
motto-while_rome_burns = 隔城观火
motto-mind_the_gap = 小心墙缝
motto-put_your_back_into_it = 使点劲儿
motto-a_keen_edge = 吹毛断发
motto-not_today = 命不该绝
motto-ramming_speed = 全速冲撞
motto-heavy_showers = 大到暴蛙
motto-up_the_greens = 绿队加油
motto-mostly_scar = 浑身是疤
motto-swaying_gently = 摇摇晃晃
motto-behind_the_parapet = 躲在墙垛后

## Field names

label-format = 格式版本
label-default_map = 默认地图
label-chefs = 厨子
label-speed = 速度
label-gap_ease = 钻缝余量
label-swap_seconds = 换位用时
label-swap = 换位用时
label-sight = 视野
label-throws = 投掷
label-range = 距离
label-catch_reach = 接物范围
label-stoves = 灶台
label-dark_dish_seconds = 黑暗料理用时
label-dark_dish = 黑暗料理用时
label-protection = 保护时间
label-burning = 烧焦时间
label-raw_food_seconds = 食材存留
label-raw_food = 食材存留
label-pace = 节奏
label-match_seconds = 比赛时长
label-match = 比赛时长
label-order_every_seconds = 订单间隔
label-order_every = 订单间隔
label-opening_orders = 开局订单
label-restock_seconds = 补货用时
label-restock = 补货用时
label-item_every_seconds = 道具间隔
label-item_every = 道具间隔
label-house_rules = 休闲规则
label-protection_seconds = 保护时间
label-burning_seconds = 烧焦时间
label-stove_hold_seconds = 占灶时间
label-stove_hold = 占灶时间
label-dark_dish_ban_seconds = 黑暗料理禁火
label-dark_dish_ban = 黑暗料理禁火
label-stun_immunity_seconds = 眩晕免疫
label-stun_immunity = 眩晕免疫
label-fewest_orders = 最少订单
label-most_orders = 最多订单
label-most_hot_pot_orders = 最多香锅订单
label-controls = 操作
label-tap_seconds = 轻按判定
label-tap = 轻按判定
label-aim_speed = 瞄准速度
label-tip_out_seconds = 倒锅用时
label-tip_out = 倒锅用时
label-dead_zone = 摇杆死区
label-weights = 权重
label-powers = 效力
label-tiger_shoes_speed = 虎头凉鞋加速
label-telescope_sight = 阿耳戈斯视野
label-speed_buff_seconds = 神行水时长
label-speed_buff = 神行水时长
label-strength_buff_seconds = 补酒时长
label-strength_buff = 补酒时长
label-space_gate_range = 雅努斯之门距离
label-glue_reach = 酒渣范围
label-mine_points = 隐形税扣分
label-trap_seconds = 圈套眩晕
label-trap = 圈套眩晕
label-bomb_seconds = 希腊火眩晕
label-bomb = 希腊火眩晕
label-speed_buff_speed = 神行水加速
label-strength_buff_range = 补酒投掷距离
label-condiment_bonus = 鱼露加成
label-fertilizer_rate = 谷神馈赠倍率
label-fertilizer_fastest_seconds = 最快补货
label-fertilizer_fastest = 最快补货
label-glue_seconds = 酒渣时长
label-glue = 酒渣时长
label-glue_slowdown = 酒渣减速
label-bomb_scatter = 炸飞范围
label-balanced = 均衡
label-contest = 原赛
label-runner_speed = 跑步健将加速
label-strongman_range = 大力士距离
label-lucky_item_seconds = 幸运儿间隔
label-lucky_item = 幸运儿间隔
label-cook_condiment_bonus = 厨师鱼露加成
label-cook_hot_pot_kinds = 厨师香锅种数
label-technician = 技术人员
label-easy = 简单
label-normal = 普通
label-hard = 困难
label-reaction_seconds = 反应时间
label-reaction = 反应时间
label-deliberation_seconds = 思考时间
label-deliberation = 思考时间
label-pot_margin_seconds = 回锅提前量
label-pot_margin = 回锅提前量
label-respect_seconds = 礼让时间
label-respect = 礼让时间
label-dishes = 成品
label-spare_dishes = 备菜数
label-whim_percent = 估值偏差
label-lays_traps = 布陷阱
label-raids = 抢菜
label-size = 大小
label-classic = 经典
label-spectacle = 大乱斗
label-reach = 攻击范围
label-rounds = 轮数
label-attack_chance = 攻击概率
label-countdown_seconds = 倒计时
label-countdown = 倒计时
label-reveal_seconds = 揭晓时长
label-reveal = 揭晓时长
label-shoulders = 最小间距
label-shove_distance = 推人距离
label-shove_every_seconds = 推人间隔
label-shove_every = 推人间隔
label-tips = 小费
label-stars = 星级
label-tip_percent = 小费（%）
label-longest_streak = 连击上限
label-lapse_points = 超时扣分
label-dust_puffs = 尘土团数
label-dust_first_error = 首团偏差
label-dust_last_error = 末团偏差
label-dust_lie_chance = 假尘土概率
label-gazes = 指点人数
label-gaze_error = 指点偏差
label-noises = 声响次数
label-noise_truth_chance = 声响可信度
label-daring_bands = 胆量圈数
label-daring_band_width = 胆量圈宽度
label-death_cost = 阵亡扣分
label-kill_favour = 击倒人气
label-help_favour = 助攻人气
label-last_round_times = 末轮倍数
label-bot_memory = 电脑记忆
label-bot_reaction_seconds = 电脑反应
label-bot_reaction = 电脑反应
label-extra_gladiators = 额外角斗士
label-prowl_distance = 潜行距离
label-gazes_lie = 观众指反
label-lion_speed = 狮子速度
label-lion_cost = 被咬扣分
label-lion_rest_seconds = 狮子休息时间
label-lion_rest = 狮子休息时间
label-fire_share = 火势范围
label-coins = 金币数
label-coin_favour = 金币人气
label-coin_error = 金币偏差
label-plain_rounds = 普通轮数
label-announce_seconds = 预告时长
label-announce = 预告时长
label-twists = 花样
label-base_health = 基地生命
label-max_characters = 战位
label-object_slots = 物品栏
label-motivation_per_turn = 每回合干劲
label-base_damage_percent = 基地承伤比例
label-base_loss_per_fall = 倒下时基地损失
label-move_cost = 换位消耗
label-repeat_cost = 重复施放加价
label-resolution = 回合结算
label-peaceful_first_turn = 首回合禁止攻击
label-turn_limit = 回合上限
label-deck_size = 牌组张数
label-max_copies = 同名卡上限
label-allow_divine = 允许神级卡
label-allow_flagged = 允许未完成卡
label-places_per_player = 牌组地点数
label-shared_places = 公共地点数
label-opening_hand = 起手牌数
label-second_player_cards = 后手补牌
label-draw_per_turn = 每回合抽牌
label-hand_limit = 手牌上限
label-starting_charisma = 初始魅力
label-second_player_charisma = 后手补魅力
label-charisma_per_turn = 每回合魅力
label-charisma_cap = 魅力上限
label-charisma_by_rarity = 各品级赏金
label-summon_cost_by_rarity = 各品级费用
label-kitchen_seconds = 厨房时长
label-kitchen = 厨房时长
label-dishes_per_card = 每卡所需菜数
label-most_dish_cards = 菜品卡上限
label-dish_cards = 菜品卡
label-duel = 对决
label-turn_seconds = 回合时限
label-turn = 回合时限
label-duel_seconds = 对决时长
label-kitchen_laurels = 厨房桂冠
label-duel_laurels = 对决桂冠
label-arena_laurels = 角斗桂冠
label-favour_per_laurel = 每顶桂冠人气
label-helmets = 头盔
label-lengths = 可选时长
label-short_handed_percent = 缺人补偿
label-most_bet = 下注上限
label-betting_turns = 下注回合数
label-final_laurels = 决赛桂冠
label-most_final_helmets = 决赛头盔上限
label-events = 比赛项目
label-last_place_percent = 垫底得分比例
label-ingredients = 食材
label-intermediates = 中间产物
label-hot_pot = 香锅
label-id = ID
label-score = 得分
label-points_per_kind = 每种得分
label-doubled_at = 翻倍种数
label-fewest_kinds = 最少种数
label-most_kinds = 最多种数
label-menu = 菜单
label-party = 聚会
label-sight_limits = 限制视野
label-item_weights = 道具权重
label-legend = 图例
label-grid = 网格
label-tags = 标签
label-alterations = 状态
label-spells = 技能
label-cards = 卡牌
label-name = 名称
label-type = 类型
label-rarity = 品级
label-description = 描述
label-image = 图片
label-health = 生命
label-turns = 回合数
label-triggers = 触发
label-settings = 设置
label-rule = 规则
label-alteration = 状态
label-setting = 设置项
label-by = 增量
label-side = 哪一方
label-cost = 消耗
label-once_per_turn = 每回合一次
label-target = 目标
label-tag = 标签
label-effects = 效果
label-do = 动作
label-chance = 几率
label-if = 条件
label-duration = 持续回合
label-stackable = 可叠加
label-effect = 效果
label-rules = 规则
label-places = 地点
label-cook = 烹饪时间
label-order = 订单时限
label-orders_per_chef = 人均订单
label-dash_cooldown_seconds = 冲刺间隔
label-dash_cooldown = 冲刺间隔
label-mechanics = 机关
label-warning_seconds = 预警时间
label-warning = 预警时间
label-stroke_seconds = 每刀用时
label-stroke = 每刀用时
label-channel_speed = 水渠流速
label-slide_seconds = 打滑时间
label-slide = 打滑时间
label-gangplank_down_seconds = 跳板放下时长
label-gangplank_down = 跳板放下时长
label-gangplank_up_seconds = 跳板收起时长
label-gangplank_up = 跳板收起时长
label-lever_seconds = 拉杆时长
label-lever = 拉杆时长
label-plate_seconds = 踏板延时
label-plate = 踏板延时
label-gangplank_longest_up_seconds = 跳板最长收起
label-gangplank_longest_up = 跳板最长收起
label-stun_seconds = 眩晕时长
label-stun = 眩晕时长
label-scatter = 散落范围
label-hit_reach = 碰撞范围
label-chariot_speed = 战车速度
label-chariot_rest_seconds = 战车间隔
label-chariot_rest = 战车间隔
label-rock_every_seconds = 落石间隔
label-rock_every = 落石间隔
label-goose_walk_speed = 鹅的步速
label-goose_run_speed = 鹅的跑速
label-goose_range = 鹅的觅食范围
label-goose_patience_seconds = 鹅的耐心
label-goose_patience = 鹅的耐心
label-goose_meal_seconds = 鹅的进食时间
label-goose_meal = 鹅的进食时间
label-goose_rest_seconds = 鹅的休息时间
label-goose_rest = 鹅的休息时间
label-dash_speed = 冲刺速度
label-dash_seconds = 冲刺时长
label-dash = 冲刺时长
label-bump_seconds = 撞开时长
label-bump = 撞开时长
label-alert = 警觉
label-dashes = 会冲刺
label-board = 用砧板
label-phase_seconds = 阶段时长
label-phase = 阶段时长
label-phases_repeat = 阶段循环
label-look = 风格
label-scenery = 布景
label-show = 布景名称
label-at = 位置
label-repeat = 重复
label-mirrored = 镜像
label-usual = 默认风格
label-looks = 风格
label-floors = 地板
label-wall = 墙面
label-wall_top = 墙顶
label-water = 水
label-floor_colour = 地板颜色
label-wall_colour = 墙的颜色
label-width = 宽度
label-layer = 图层
label-motion = 动态
label-alternate = 交替图片
label-glow = 光晕
label-colour = 颜色
variant-Random = 随机
variant-Chosen = 指定
variant-Weakest = 最弱
variant-All = 全体
variant-Self = 自身
variant-Attacker = 攻击者
variant-Rivals = 敌人
variant-Allies = 友军
variant-Both = 双方
variant-Charisma = 魅力
variant-Motivation = 干劲
variant-Damage = 伤害
variant-Heal = 治疗
variant-Apply = 施加
variant-Draw = 抽牌
variant-Gain = 获得
variant-Drain = 扣除
variant-Shield = 护盾
variant-Miss = 落空
variant-Stun = 眩晕
variant-Floor = 地板
variant-Wall = 墙
variant-Table = 桌子
variant-Stove = 灶台
variant-Bin = 垃圾桶
variant-Board = 砧板
variant-Water = 水
variant-Lava = 熔岩
variant-Channel = 水渠
variant-Sluice = 水闸
variant-Gangplank = 跳板
variant-Lever = 拉杆
variant-Plate = 踏板
variant-Passage = 密道
variant-North = 北
variant-East = 东
variant-South = 南
variant-West = 西
duration-instant = 即时
duration-temporary = 临时
duration-permanent = 永久
side-both = 双方
side-own = 己方
side-rival = 对方
moment-summoned = 登场时
moment-hit = 被击中时
moment-base_hit = 基地被击中时
moment-died = 倒下时
moment-rival_died = 敌人倒下时
moment-first_turn = 第一回合
moment-turn_starts = 回合开始时
alteration_kind-buff = 增益
alteration_kind-debuff = 减益
alteration_kind-status = 异常
alteration_kind-other = 其他

## The fields of sounds and lessons

field-sounds-effects = 每个音效的声部，最多 32 个。未列出的音效不发声。
field-sounds-tunes = 菜单和各项目的音乐。
field-voice-wave = 音色。`Reed` 和 `Horn` 保持音量，其余逐渐减弱。
field-voice-hz = 音高，20 到 8000。
field-voice-to_hz = 滑向的音高。
field-voice-at = 开始后第几秒进入，最多 10。
field-voice-seconds = 持续时间，最多 10。
field-voice-volume = 0 到 1。不填则为 0.45。
field-voice-swell = 达到该音量所用的时间比例。
field-tune-beats_a_minute = 40 到 300。
field-tune-parts = 各声部同时演奏，较短的会重复。
field-part-wave = { field-voice-wave }
field-part-volume = 0 到 1。
field-part-notes = 最多 512 个词，每个半拍：音符如 `F#4`，`-` 表示延长，`.` 表示休止。
field-lessons-kitchen = 厨房教程的步骤，地图为 `assets/lesson_map.ron`。
field-lessons-duel = 引导对决。
field-lessons-arena = 竞技场帮助卡的各行。
field-step-say = 教练所说消息的 id。
field-step-buttons = 随之显示的按键。
field-step-marks = 圈出的格子，列和行从 0 起算。
field-step-order = 此步骤中一直有订单的菜。
field-step-gift = 没有时就会出现的道具。
field-step-until = 结束此步骤的条件。
field-guided_duel-decks = 学员的内置卡组，以及对手的。
field-guided_duel-bases = 双方基地的生命。
field-guided_duel-gifts = 加入学员起始手牌的卡。
field-guided_duel-steps = 依次要做的事。
field-duel_step-say = { field-step-say }
field-duel_step-buttons = { field-step-buttons }
field-duel_step-until = { field-step-until }
field-tip-say = 其消息的 id。
field-tip-drawing = `assets/sprites/` 中一幅图的名称。

## The fields of campaigns and of the Feast

field-campaigns-campaigns = 每场战役以消息`campaign-ID`命名，以`campaign-ID-ending`收尾。
field-campaign-backdrop = 一张1280 × 720图片的名称。各点从其左上角算起。
field-campaign-road = 图中道路的中线，小队走过的部分会变成金色。
field-campaign-stops = 各站按所需星数排序，以`stop-ID`命名，以`stop-ID-story`开场。
field-campaign-unlocks = 有小队攒够这么多星之前，谁都不能选的角色。
field-stop-stars = 开启此站所需的星数。
field-stop-sign = 站名所在的位置。
field-stop-path = 各厨房沿这条线从首点排到末点。
field-stop-kitchens = 带有`stars`且一队容得下八人的地图。
field-feast-course_seconds = 每轮的时长。
field-feast-first_target = 两名厨子第一轮的目标。
field-feast-target_per_chef = 每多一名厨子增加的目标分。
field-feast-growth_percent = 每轮目标比上一轮高出的百分比。
field-feast-proof_percent = 只有两名、四名和八名`normal`机器人都达到首轮目标的这个比例，厨房才会被采用。
field-feast-restock_seconds = 摊位补货所需的时间。
field-feast-item_every_seconds = 道具出现的间隔。
field-feast-opening_dishes = 厨房开张时从首批菜品中取几道。
field-feast-first_dishes = 厨房开张时可能有的菜。
field-feast-later_dishes = `NewDish`可能添加的菜。
field-feast-places = 厨房可能所在的地点，按风格列出。
field-feast-decrees = 小队投票的对象，各以消息`decree-ID`命名。
field-venue-divider = 厨房两个房间之间的隔带由什么构成。
field-venue-width = 隔带的宽度，1到3格。
field-venue-crossing = 在一两处横穿隔带的东西。
field-venue-pieces = 除常规工位之外还有什么。
field-venue-skyline = 在上方墙后重复排列的布景。
field-venue-ornaments = 其余几面墙的布景。
field-decree-gift = 小队得到什么。数值为-128到127，会累加：对每轮时长和烧焦时间是秒，对超时是分，其余是百分比。
field-decree-price = 要付出什么。厨房放不下的诏令不会出现。

## The fields of the Cursus Honorum

field-cursus-duel = 仕途中的对决与`cards/settings.ron`不同的设置。
field-cursus-starting_coins = 开局时的金币。
field-cursus-duel_coins = 普通对决奖励的金币。
field-cursus-champion_coins = 击败强敌奖励的金币。
field-cursus-boss_coins = 击败首领奖励的金币。
field-cursus-boss_heal_percent = 击败首领后，基地按生命上限恢复的比例。
field-cursus-soak_percent = 在浴场泡澡时，基地按生命上限恢复的比例。
field-cursus-workout_health = 在浴场锻炼时，基地增加的生命和生命上限。
field-cursus-shrine_price = 在神龛换一件宝物所需的基地生命。
field-cursus-card_prices = 集市上各品级卡牌的价格。
field-cursus-relic_price = 集市上宝物的价格。
field-cursus-removal_price = 在集市移除一张牌的价格。
field-cursus-cards_not_offered = 不会提供给玩家的卡牌。未完成卡也不会提供。
field-cursus-relics_not_offered = 不会提供给玩家的宝物。
field-cursus-habits = 对手的各种习性，按ID列出。
field-cursus-houses = 开局可选的家族，按ID列出，最多五个。
field-cursus-rivals = 可能遇到的对手，按ID列出。头像是`rival/ID`。
field-cursus-acts = 依次列出各幕，以其官职的ID为名。
field-cursus-ranks = 依次列出各级难度的ID。通关即解锁下一级。
field-habit-aggression = 伤敌的分量，以自保为基准的百分比。
field-habit-thrift = 手头魅力的分量，按百分比计。
field-habit-whim = 不选最佳行动、随便选个有用行动的百分比。
field-habit-one_trick = 只会召唤，并反复施放伤害与消耗之比最高的技能。
field-house-cards = 初始牌组：每张卡牌及其张数。
field-house-places = 它带进每场对决的地点。
field-house-relics = 它开局就有的宝物。
field-rival-habit = `habits`中某一项的ID。
field-rival-base = 对手基地的生命。
field-rival-cards = 对手的牌组：每张卡牌及其张数。
field-rival-places = 对手带进对决的地点。
field-rival-relics = 对手持有的宝物。
field-rival-duel = 对手改动的设置，对双方都生效。
field-act-backdrop = 这一幕地图的背景图，960 × 480，上方四分之一是天际线。
field-act-rows = 首领之前每一排的站点：最多八排，每排一到四个。
field-act-rivals = 在`Duel`可能遇到谁。
field-act-champions = 在`Champion`可能遇到谁。
field-act-bosses = 谁可能为这一幕压轴。
field-act-offers = 各品级卡牌出现的频率。
field-rank-base = 你的基地开局时的生命。
field-rank-rival_relics = 每个对手额外持有的宝物。
field-rank-rivals_think_ahead = 对手是否用`hard`电脑，而不是`normal`。
