### Everything that players read, in Portuguese. It is model-translated from en.ftl.

game-title = Pão e Circo
game-tagline = Quatro equipas, um imperador e sempre fogões a menos

## Shared words

back = Voltar
to-lobby = Alterar a partida
to-title = Sair para o início
to-workshop = Voltar à Oficina
to-road = Voltar à estrada
to-feast = Voltar à mesa
prompt-choose = Escolher
prompt-join = Entrar
prompt-leave = Sair
player-alone = TU
team-bot = Bot { $number } de { $team }
character-legionary = Legionário
character-grandmother = Avó
character-goose = Ganso
character-gaul = Gaulês
character-lion = Leão
character-skeleton = Ossos
character-senator = Senador
character-vestal = Vestal
character-chef = Chef
character-donkey = Burro
character-elephant = Elefante
character-medusa = Medusa
character-bacchus = Baco
seconds = { $count }s
points-exactly = { $points }
points-at-least = { $points }+
points-between = { $points } a { $most }+
hot-pot-needs = +{ $count } de
place =
    { $place ->
        [1] 1.º
        [2] 2.º
        [3] 3.º
       *[other] { $place }.º
    }
content-faults =
    { $count ->
        [1] Um ficheiro tem um erro. Continua em jogo a última versão boa.
       *[other] Os ficheiros têm { $count } erros, e “circenses check” mostra-os todos. Continuam em jogo as últimas versões boas.
    }
content-warnings =
    { $count ->
        [1] Há um aviso sobre a pasta de dados.
       *[other] Há { $count } avisos sobre a pasta de dados, e “circenses check” mostra-os todos.
    }
content-reloaded =
    { $more ->
        [0] Recarregado: { $first }
       *[other] Recarregados: { $first } e mais { $more }
    }

## Title

title-kitchen = Cozinha
title-duel = Duelo
title-arena = Arena
title-festival = Festival
title-replays = Replays
title-workshop = Oficina
title-packs = Pacotes
title-quit = Sair
title-adventures = Aventuras
title-extras = Extras
title-about-kitchen = Até quatro equipas cozinham para o imperador. Atira, rouba e monta armadilhas!
title-about-duel = Gansos, senadores e ostras estragadas, contra um amigo ou um bot.
title-about-arena = Descobre o gladiador escondido e empurra os teus amigos para ele.
title-about-festival = Um serão inteiro com as três provas. Quem vai em último escolhe a seguinte.
title-about-adventures = Cozinhem juntos na estrada ou no banquete, ou sobe o Cursus a solo.
title-about-online = Convida amigos que estão longe, ou entra no jogo deles.
title-about-extras = A oficina, os pacotes e os replays.
title-about-road = Uma só equipa, de cozinha em cozinha, com estrelas para ganhar. De um a oito.
title-about-feast = Prato após prato numa cozinha sempre a mudar, com um decreto a votos. De um a oito.
title-about-cursus = Duelos de cartas, de questor a imperador. Monta um baralho e junta relíquias. A solo.
title-about-workshop = Junta um prato, pinta um mapa ou escreve uma carta. Precisa de rato e teclado.
title-about-packs = Instala o que os amigos criaram e escolhe o que entra em jogo.
title-about-replays = Revê as tuas últimas partidas e guarda as melhores.

## Lobby

heading-kitchen = Quem cozinha?
heading-festival = Quem vem?
heading-spectacle = Quem corre?
heading-duel = Quem vai ao duelo?
heading-classic = Quem se oferece?
heading-road = Quem viaja?
heading-feast = Quem ousa cozinhar?
game-kitchen = { title-kitchen }
game-festival = { title-festival }
game-spectacle = { spectacle-name }
game-duel = { title-duel }
game-classic = { classic-name }
game-road = A Estrada para Roma
game-feast = O Banquete Imperial
lobby-more = Mais
lobby-wins = Vitórias de hoje
lobby-versus = vs
lobby-together = Todos juntos
lobby-watching = A assistir
lobby-deck-size = Cartas: { $cards }
lobby-seat-help = { $name } ({ $device }): esquerda e direita escolhem o personagem. Confirma para avançar.
lobby-guest-help = Um convidado usa as teclas ou o gamepad de outro. Confirma para o mandar para casa.
lobby-name-help = Confirma para escrever o teu nome. Esquerda e direita trazem quem já cá jogou.
lobby-profile = { $name }. Partidas: { $games }. Vitórias: { $wins }. Festivais ganhos: { $crowns }.
lobby-go =
    { $people ->
        [0] Entrar
        [1] Começar
       *[other] Prontos { $ready }/{ $people }
    }
lobby-length = { $length } no relógio
lobby-length-help = Quanto tempo a cozinha fica aberta.
lobby-teams-help = Manda a última equipa de bots para casa. Quando não sobrar nenhuma, voltam todas.
lobby-twists-on = Surpresas: sim
lobby-twists-off = Surpresas: não
lobby-twists-help = Cada ronda depois da primeira traz a sua surpresa: um leão, um incêndio, um segundo gladiador.
lobby-duel-rules-help = Monta um baralho, ou muda os números do duelo.
lobby-profiles-help = Todos os que deram o nome, e aquilo de que se podem gabar.
lobby-teams =
    { $count ->
        [1] Uma equipa
       *[other] { $count } equipas
    }
lobby-house-rules-on = Regras da casa: sim
lobby-house-rules-off = Regras da casa: não
lobby-house-rules-help = As regras da casa são mais brandas: as panelas aguentam mais, o fogão que enches é teu, ninguém é atordoado em cadeia e há poucos pedidos de cada vez.
lobby-preset-balanced = Talentos: justos
lobby-preset-contest = Talentos: concurso
lobby-preset-help = Com talentos justos, todos valem a pena. Com os números do concurso, costuma ganhar o Corredor.
lobby-program-help = Deixa um programa escrito por ti controlar os bots desta equipa.
lobby-sides-pairs = Lados: pares
lobby-sides-halves = Lados: 4 contra 4
lobby-sides-together = Lados: todos juntos
lobby-sides-mixed = Lados: misto
lobby-sides-help = As equipas podem ter qualquer tamanho. Cada um pode também mudar de equipa por cima do seu lugar.
lobby-too-many-teams =
    { $count ->
        [1] Este mapa só aceita a 1.ª equipa
       *[other] Aqui só jogam as { $count } primeiras equipas
    }
lobby-too-many-chefs = Aqui, no máximo { $count }
program-heading = Um programa para { $team }
program-help = Escreve um bot em qualquer linguagem, como explica o guia para autores de bots. O jogo inicia-o, diz-lhe o que os seus chefs veem e faz o que ele responder. Escreve o comando que o executa.
program-example = python3 bots/example.py
program-warning = É executado em teu nome, numa shell, no início de cada partida. Usa só programas de confiança.
program-seat = Deixar jogar
program-dismiss = Sem programa
program-failed = O programa de { $team } foi parado: { $cause }
seat-nobody = Ninguém
seat-program = O teu programa
seat-guest = Convidar
seat-name = O teu nome
seat-name-taken = Já cá está
seat-team = Equipa
device-left = Teclado, esquerda
device-right = Teclado, direita
device-pad = Gamepad

## Phones, on the big screen

phones-use = Usar telemóveis
phones-about = Qualquer telemóvel é um comando. Lê um código e joga no navegador, sem instalar nada.
phones-heading = Cada telemóvel é um comando
phones-scan = Lê e entra
phones-stuck = Não entra?
phones-how = Liga-te ao mesmo Wi-Fi que este computador e aponta a câmara ao código.
phones-nobody = Ainda não chegou ninguém.
phones-help = Ninguém chegou. O Wi-Fi de convidados, de hotel ou de escola costuma isolar os aparelhos: usa a rede principal, ou o hotspot de um telemóvel para todos.
    Uma firewall pode estar a impedir: deixa o jogo usar redes privadas.
    Desliga qualquer VPN e, se este computador estiver em várias redes, tenta a seguinte.
phones-no-network = Este computador não está em nenhuma rede. Liga-o a um Wi-Fi ou a um hotspot e tenta de novo. Não é preciso internet.
phones-failed = O jogo não consegue receber telemóveis: { $error }
phones-next-network = Tentar outra rede
phones-change-code = Mudar o código
phones-stop = Fechar a porta
phones-remove = Retirar
phones-joining = { $name } (a entrar)
phones-asleep = { $name } (a dormir)
pause-asleep = O telemóvel de { $name } adormeceu. Acorda-o para continuar.
festival-asleep = { $name }: acorda o telemóvel para ocupar o teu lugar.
turn-asleep = { $name }: acorda o telemóvel, é a tua vez.
turn-on-phone = No telemóvel…
turn-take-over = Jogar no ecrã

## Play between machines

turn-elsewhere = É a vez deles…
online-title = Jogar online
online-host = Ser anfitrião
online-host-about = Envia um convite aos teus amigos. Ninguém precisa de conta, e os teus pacotes vão também.
online-hosting = O teu jogo está aberto. Vê o convite e quem já veio.
online-join = Entrar num jogo
online-join-about = Cola um convite ou escolhe um jogo da tua rede. Traz o sofá inteiro.
online-relay = Retransmissor
online-relay-about = Um retransmissor apresenta duas máquinas uma à outra e leva o jogo se não se conseguirem ligar diretamente.
online-relay-public = Como anfitrião, usas um retransmissor público, dos autores do iroh. Ele vê o teu endereço, mas não o teu jogo.
online-relay-none = Não se usa retransmissor. Só jogam as máquinas que se alcançam diretamente.
online-relay-own = Usa-se o retransmissor { $url }. Ele vê o teu endereço, mas não o teu jogo.
online-relay-silent = O retransmissor não responde, por isso só os amigos da tua rede têm entrada garantida.
online-use-public = Público
online-use-none = Nenhum
online-use-own = Este
online-bad-relay = O endereço de um retransmissor começa por https:// ou http://.
online-by-invitation = Com um convite
online-invitation-hint = A linha que o anfitrião te enviou
online-paste = Colar
online-go = Entrar
online-nearby = Na tua rede
online-nobody-nearby = Não há jogos por perto. Aparecem aqui assim que abrem.
online-game-of = Em { $name }
online-calling = A chamar o anfitrião
online-calling-about = Todos os caminhos vão lá dar. Alguns demoram um pouco.
online-knocking = A bater à porta
online-knocking-about = Pedimos ao anfitrião que te deixe entrar.
online-loading = A desfazer as malas
online-loading-about = Os mapas e as cartas do anfitrião são emprestados só para este jogo.
online-waiting = Já entraste
online-waiting-about = O anfitrião está a escolher o que jogar.
online-guests = Convidados online
online-guests-about = O convite, quem veio com ele e o atraso de cada um.
online-how = Envia isto aos teus amigos. Quem o tiver pode entrar.
online-copied = Copiado. Cola-o numa mensagem.
online-copy = Copiar o convite
online-opening = A abrir a porta…
online-new-invitation = Novo convite
online-stop = Fechar o jogo
online-leave = Sair do jogo
online-nobody = Ainda não veio ninguém.
online-watcher = Um espectador
online-knock = { $name } está a bater
online-knock-where = { $name } está a bater à porta. Responde em Convidados online.
online-admit = Abrir
online-relayed = retransmitido
online-delay = { $milliseconds } ms
online-cut-off = sem ligação
online-lost = Perdeu-se a ligação ao anfitrião. A tentar de novo, enquanto um bot te guarda o lugar.
online-take-seat = Ficar com o lugar de um bot
online-next-game = Não há lugar livre, por isso ficas a ver este.
online-no-invitation = Isso não é um convite. Um convite começa por «circenses».
online-bad-invitation = Este convite foi cortado ou alterado. Copia-o todo outra vez.
online-old-invitation = Este convite já não vale. Pede o novo ao anfitrião.
online-no-network = Não é possível usar a rede: { $cause }
online-bad-content = Não é possível ler o conteúdo do anfitrião: { $cause }
online-unanswered = O anfitrião não responde. O jogo ainda está aberto?
online-host-version = O anfitrião tem a versão { $theirs } e tu tens a { $own }. Precisam de ter a mesma.
online-guest-version = Alguém chamou com a versão { $theirs } e tu tens a { $own }. Precisam de ter a mesma.
online-removed = O anfitrião mostrou-te a porta.
online-full = Esse jogo não tem lugar para mais uma máquina.
online-closed = O anfitrião fechou o jogo. O que viste está nos teus replays.
online-too-much = Os pacotes do anfitrião passam dos 64 MiB que se podem enviar.
online-nonsense = O anfitrião enviou algo impossível num jogo, por isso saíste.

## A phone's own screen

phone-join = Junta-te ao banquete!
phone-enter = Contem comigo!
phone-leave = Mudar de nome
phone-previous = Anterior
phone-next = Seguinte
phone-lost = À procura do jogo…
phone-wrong-code = Este código já não serve. Lê o que está no ecrã grande.
phone-removed = O anfitrião mostrou-te a porta.
phone-moved = Agora estás a jogar noutro separador.
phone-too-many = Já há telemóveis a mais.
phone-look-up = Olhos no ecrã grande!
phone-next-game = Tens lugar assim que a sala abrir.
phone-full = Os oito lugares estão ocupados.
phone-who = Quem és tu?
phone-claim = Sou { $name }
phone-which-game = A que vamos jogar?
phone-what-next = E agora?
phone-ready = Vamos a isso!
phone-unready = Esperem, ainda não!
phone-waiting-for = À espera de { $names }
phone-waiting-for-host = À espera do anfitrião
phone-stick = Põe o polegar onde quiseres
phone-add-to-pot = Pôr na panela
phone-ask = Pedir
phone-empty-handed = De mãos vazias
phone-stunned = A ver estrelas!
phone-ignored = Ninguém deu por ti
phone-your-pick = Escolhes tu a próxima prova!
phone-plead = Mete uma cunha a { $who }
phone-secret = Só tu vês isto
phone-shared = Também no ecrã grande
phone-opening = A tua mão inicial
phone-base = Base
phone-slide = Desliza para cima para jogar
phone-no-cards = A tua mão está vazia
phone-keyword = { $name }: { $text }
phone-rival = O outro lado
phone-choose-target = Escolhe um alvo
phone-choose-lane = Escolhe uma faixa
phone-lane = Faixa { $number }
phone-facing = De frente para { $card }
phone-facing-nobody = Ninguém em frente
phone-bet-on = Apostar em { $name }
phone-bet = Louros em { $name }: { $laurels }

## Profiles

profiles-heading = Panteão
profiles-none = Os pedestais estão vazios. Dá o teu nome na sala, e Roma não te esquecerá.
profiles-fault = Os perfis não estão a ser guardados, e o seu ficheiro ficou como estava. { $fault }
profile-games = Partidas
profile-wins = Vitórias
profile-crowns = Festivais
profile-dishes = Pratos
profile-forget = Esquecer
profile-forget-sure = De certeza?

## Kitchen

call-start = Ao fogão!
call-end = Acabou!
clock = TEMPO
clock-ending = QUASE NO FIM
orders-more = +{ $count }
controls-move = Andar
controls-grab = Pegar / pôr
controls-cook = Acender / atirar
controls-item = Usar item
controls-dash = Dash
controls-point = Pedir um prato
controls-pause = Receitas
controls-swap = Trocar
tips-none = Serve por ordem: há gorjeta
tips-streak = Gorjeta +{ $percent }%
offer-serve = Servir
offer-take-pot = Retirar
offer-put = Pousar
offer-bin = Ao lixo
offer-take = Pegar
offer-swap = Trocar
offer-tip-out = Segura: despejar
offer-throw = Atirar
offer-light = Acender
offer-chop = Segura: picar
offer-pull = Puxar
offer-reverse = Virar
offer-use = Usar
offer-season = Servir temperado
offer-hot-pot = Fazer caldeirada
offer-hide = Esconder aqui
offer-open-gate = Abrir a porta
offer-drop = Largar
offer-jump = Saltar
offer-cancel = Cancelar
refusal-held = Fogão de um rival
refusal-banned = Deixa arejar um pouco
refusal-not-ordered = Ninguém pediu isto
refusal-protected = Panela rival
refusal-restocking = A repor…
pot-ready = Pronto
pot-hurry = Rápido!
pot-burnt = Queimou

## Pause

pause-heading = Pausa
pause-resume = Retomar
pause-bot-plays = Passar a um bot
pause-book = Receitas e itens
pause-restart = Recomeçar
pause-vacancy = { $name } não tem gamepad. Prime um botão de um que esteja livre para ocupar este lugar.
book-heading = Receitas
book-items = Itens
book-items-help = Toca no botão de item para o usar, ou segura-o para apontar e atirar. Um Técnico tira mais de quase todos. O que escondes no chão nunca se vê, dispara uma vez e poupa a tua equipa.
book-page = Página { $page } de { $pages }
book-intermediate = A caminho de um prato
book-help = Põe os ingredientes num fogão (com faca, numa tábua), acende-o e tira a panela antes que queime. O que vem depois de uma seta faz-se primeiro, com o que vem antes dela. Serve o prato ao imperador enquanto o pedido estiver pendurado.

## Results

results-winner = { $team } vence!
results-tie = Empate!
results-rematch = Desforra
results-served =
    { $count ->
        [0] Nenhum prato servido
        [1] Um prato servido
       *[other] { $count } pratos servidos
    }
results-chart = Pontos ao longo da partida
results-no-awards = O imperador não viu nada digno de medalha.
award-throw = Braço de discóbolo
award-throw-detail = { $who }: um tiro de { $count } { $count ->
        [one] casa
       *[other] casas
    }, em cheio
award-burnt = A lira de Nero
award-burnt-detail =
    { $who }: { $count ->
        [1] uma panela queimada
       *[other] { $count } panelas queimadas
    }
award-served = O favorito do imperador
award-served-detail =
    { $who }: { $count ->
        [1] um prato servido
       *[other] { $count } pratos servidos
    }
award-stolen = Mão leve
award-stolen-detail =
    { $who }: { $count ->
        [1] uma panela tirada a um rival
       *[other] { $count } panelas tiradas aos rivais
    }
award-trapped = Até tu?
award-trapped-detail =
    { $who }: { $count ->
        [1] um rival apanhado
       *[other] { $count } rivais apanhados
    }
award-dark = O envenenador
award-dark-detail =
    { $who }: { $count ->
        [1] uma mixórdia
       *[other] { $count } mixórdias
    }
award-lit = Guardião da chama
award-lit-detail =
    { $who }: { $count ->
        [1] um fogão aceso
       *[other] { $count } fogões acesos
    }

## Items

item-tiger_shoes = Sandálias de tigre
item-tiger_shoes-help = Enquanto as tiveres, corres { $percent }% mais depressa. O tigre ficou descalço.
item-speed_buff = Tónico de Mercúrio
item-speed_buff-help = Um gole, e corres { $percent }% mais depressa por { $plain } s. Travões não incluídos.
item-strength_buff = Tónico de Hércules
item-strength_buff-help = Atira muito mais longe durante { $plain } s. Não dá trabalho nenhum, quanto mais doze.
item-telescope = Olho de Argos
item-telescope-help = Enquanto o tiveres, vês mais longe. Quem tem cem nem dá pela falta.
item-condiment = Garum
item-condiment-help = O molho de peixe de Roma: um prato com ele vale mais { $amount }%. No fogão, faz caldeirada.
item-fertilizer = Dádiva de Ceres
item-fertilizer-help = Uma banca passa a repor { $amount } vezes mais depressa. A cavalo dado não se cheira o estrume.
item-breastplate = Loriga
item-breastplate-help = Enquanto a tiveres, livra-te de um imposto ou de uma cilada. Com fogo grego, vês-te grego.
item-space_gate = Porta de Jano
item-space_gate-help = Guia a marca e sai lá, haja o que houver pelo meio.
item-glue = Borras de Baco
item-glue-help = Uma poça pegajosa que atrasa todos por { $amount } s. A ti também.
item-mine = Imposto oculto
item-mine-help = Esconde-o no chão. O rival que o pisar dá a César o que é de César: { $plain } pontos.
item-trap = Cilada de César
item-trap-help = Esconde-a no chão. O rival chega, não vê e é vencido por { $plain } s.
item-bomb = Fogo grego
item-bomb-help = Esconde-o no chão. O rival larga tudo e vê estrelas durante { $plain } s.

## Talents

talent-none = Sem talento
talent-none-help = Sem talento: um cozinheiro honesto, sem nada na manga.
talent-runner = Corredor
talent-runner-help = Corredor: corre { $amount }% mais depressa.
talent-strongman = Fortalhaço
talent-strongman-help = Fortalhaço: atira { $amount } casas mais longe.
talent-lucky = Sortudo
talent-lucky-help = Sortudo: recebe um item a cada { $amount } segundos.
talent-cook = Mestre
talent-cook-help = Mestre: o garum soma { $amount }% a um prato, e a caldeirada leva até { $kinds } variedades.
talent-technician = Técnico
talent-technician-help = Técnico: quase todos os itens são mais fortes, duram mais ou vão mais longe.

## Teams

team-neptune = Neptuno
team-vulcan = Vulcano
team-sol = Sol
team-minerva = Minerva

## Maps

map-classic = Clássico
map-classic-blurb = O concurso original: um mercado enorme, todas as receitas e dez minutos.
map-forum = O Fórum
map-forum-blurb = Os teus fogões estão perto, as bancas não. Atira para casa.
map-aqueduct = O Aqueduto
map-aqueduct-blurb = O peixe desce pelo canal. Vira a comporta e escolhes primeiro.
map-baths = As Termas
map-baths-blurb = Metade de cada prato está além da piscina. Atira-a, ou desliza à volta.
map-island = A Ilha
map-island-blurb = As bancas estão em dois ilhéus, e a maré cobre um areal de cada vez.
map-banquet = O Banquete
map-banquet-blurb = Um passa por cima das mesas, o outro cozinha. Ousas esperar pela caldeirada?
map-ostia = Óstia
map-ostia-blurb = O peixe está no cais. Alguém tem de ficar em cima da placa.
map-circus = O Circo
map-circus-blurb = Os fogões estão no meio da pista. Tudo o resto está fora.
map-catacombs = As Catacumbas
map-catacombs-blurb = As passagens levam-te à outra cripta, e ao que atirares também.
map-pompeii = Pompeia
map-pompeii-blurb = Pedras a cair, e menos cozinha a cada minuto.
map-capitol = O Capitólio
map-capitol-blurb = Os gansos sagrados levam o que largares. Acerta-lhes para o reaver.
map-galley = A Galé
map-galley-blurb = Partida em duas, presa com tábuas e alagada ora de um lado, ora do outro.
map-emperors_feast = { game-feast }
map-forum_1 = Ab ovo
map-forum_1-blurb = Um traz os tomates, o outro os ovos. Atira-os para a panela e acende o fogão.
map-forum_2 = Conversa de balcão
map-forum_2-blurb = Bancas de um lado, fogões do outro. Pede alto e passa por cima do balcão.
map-forum_3 = A loja do picadinho
map-forum_3-blurb = Só a loja tem tábuas. Entrega lá o que é para picar e dá a volta à rua.
map-forum_4 = Dia de feira
map-forum_4-blurb = Os feirantes montam mesas à frente dos fogões. Cozinha quem lá chegar.
map-aqueduct_1 = Peixe do dia
map-aqueduct_1-blurb = Os tomates e o peixe vêm a boiar. Apanha-os antes que vão pelo cano.
map-aqueduct_2 = Comporta-te!
map-aqueduct_2-blurb = Os ingredientes vão, os pratos voltam. Avisa antes de virares a comporta.
map-aqueduct_3 = Anda à roda
map-aqueduct_3-blurb = Larga a comida no anel de água, e ela dá a volta até quem precisa.
map-aqueduct_4 = Só uma fuguinha
map-aqueduct_4-blurb = A cheia leva um caminho de cada vez. Escolhe uma margem e começa a atirar.
map-baths_1 = Vim, vi, escorreguei
map-baths_1-blurb = O corredor molhado é o mais rápido. Trava cedo, ou a parede trava por ti.
map-baths_2 = Fora de pé
map-baths_2-blurb = A piscina é larga demais para o teu braço. Desliza até ao fim do pontão e atira.
map-baths_3 = Frio, morno, quente
map-baths_3-blurb = Abastece-te na sala fria, pica na morna e passa tudo para a quente.
map-baths_4 = Quem abriu a torneira?
map-baths_4-blurb = As piscinas enchem à vez. Abastece-te e tira as panelas antes que a água chegue.
map-ostia_1 = Andar na prancha
map-ostia_1-blurb = O peixe está no barco: puxa a alavanca e passa antes que a prancha suba.
map-ostia_2 = Daqui Não Saio
map-ostia_2-blurb = Corta em cima das placas, e fica numa até o cozinheiro voltar do imperador.
map-ostia_3 = Todos ao Convés
map-ostia_3-blurb = Ninguém embarca nem desembarca: atira as compras para bordo e os pratos para terra.
map-ostia_4 = A Birra de Neptuno
map-ostia_4-blurb = A maré e a tempestade mudam os caminhos entre os cais: tem uma alavanca à mão.
map-catacombs_1 = Atalho de Morte
map-catacombs_1-blurb = Foge ao labirinto: entra na passagem, ou atira por ela para um fogão.
map-catacombs_2 = Serviço de Túmulos
map-catacombs_2-blurb = Ninguém chega às passagens: atira para dentro de uma e grita onde vai sair.
map-catacombs_3 = O Eterno Retorno
map-catacombs_3-blurb = Cada cripta tem a sua tarefa, por isso dá a volta: bancas, tábuas, fogões, imperador.
map-catacombs_4 = A Casa Vem Abaixo
map-catacombs_4-blurb = Quando o teto cair, troca de tarefa e atira pelas passagens que ficam à vista.
map-pompeii_1 = Aguaceiros fracos
map-pompeii_1-blurb = Caem pedras nos tijolos vermelhos. Corta aí e desvia-te, ou dá a volta.
map-pompeii_2 = Batata quente
map-pompeii_2-blurb = Atira por cima da lava para cortar, e de volta para cozinhar. Não atires curto.
map-pompeii_3 = Venda ao postigo
map-pompeii_3-blurb = Passa tudo por um só postigo. Avisa o que lá vai, e não faças fila.
map-pompeii_4 = Últimos pedidos
map-pompeii_4-blurb = A lava avança rua a rua. Esvazia as panelas e segue o mar, que recua.
map-circus_1 = Pare, escute e olhe
map-circus_1-blurb = Deixa passar o carro, ou atira os petiscos por cima dele.
map-circus_2 = Comida sobre rodas
map-circus_2-blurb = Uns cozinham na ilha. Os outros fazem as compras na pista e atiram-lhes tudo.
map-circus_3 = Gansos sem maneiras
map-circus_3-blurb = Os gansos limpam as mesas e os fogões. Passa tudo de mão em mão.
map-circus_4 = O Festim do Imperador
map-circus_4-blurb = Festim, cheia, poças, corrida! Levanta as mesas antes que a água chegue.
map-camp = O Acampamento
map-camp-blurb = Puxa a alavanca, passa o fosso e vai às compras sob fogo de catapulta.
map-market = O Mercado

## Foods

food-dark_dish = Mixórdia
food-burnt_dish = Prato queimado
food-hot_pot = Caldeirada
food-wheat = Trigo
food-rice = Arroz
food-tomato = Tomate
food-egg = Ovo
food-beef = Vaca
food-pork = Porco
food-potato = Batata
food-lettuce = Alface
food-milk = Leite
food-apple = Maçã
food-banana = Banana
food-dark_plum = Ameixa preta
food-hawthorn = Pilrito
food-strawberry = Morango
food-chicken = Frango
food-wood_ear = Fungo preto
food-enoki = Enoki
food-cabbage = Repolho
food-fish = Peixe
food-olives = Azeitonas
food-cheese = Queijo
food-herbs = Ervas
food-honey = Mel
food-dates = Tâmaras
food-flour = Farinha
food-noodles = Massa
food-bread = Pão
food-ketchup = Ketchup
food-cooked_rice = Arroz cozido
food-cream = Creme
food-fillet = Filete
food-mince = Carne picada
food-dough = Massa crua
food-tomato_and_egg = Ovo com tomate
food-tomato_egg_noodles = Massa de ovo e tomate
food-beef_noodles = Massa com carne
food-pork_on_rice = Porco com arroz
food-braised_chicken_rice = Arroz de frango
food-barbecue = Churrasco
food-fries = Batata frita
food-plum_juice = Sumo de ameixa
food-hamburger = Hambúrguer
food-strawberry_sundae = Sundae de morango
food-popcorn_chicken = Frango crocante
food-wood_ear_and_egg = Ovo com fungo preto
food-cake = Bolo
food-candied_haws = Pilritos doces
food-fruit_salad = Salada de fruta
food-moretum = Moretum
food-epityrum = Pasta de azeitona
food-dulcia = Tâmaras com mel
food-isicia = Isicia
food-patina = Patina de peixe
food-libum = Bolo de mel
food-grilled_bream = Dourada grelhada

## Cards in words

sentence = { $phrase }.
list-sentences = { $first } { $second }
list-and = { $first } e { $second }
list-or = { $first } ou { $second }
amount-flat = { $number }
amount-percent = { $number }%
amount-per-x = { $amount }×X
turns =
    { $turns ->
        [1] 1 turno
       *[other] { $turns } turnos
    }
lasts-turns = Dura { turns }.
lasts-for-good = Dura para sempre.
more-or-less =
    { $way ->
        [less] menos
       *[more] mais
    }
# Holds the verb too, because the pronoun attaches to it.
for-side =
    { $side ->
        [own] custa-te
        [rival] custa ao teu rival
       *[both] custa a ambos
    }
base-of-side =
    { $side ->
        [own] a tua base
        [rival] a base rival
       *[both] cada base
    }
side-gets =
    { $side ->
        [own] recebes
        [rival] o teu rival recebe
       *[both] ambos recebem
    }
change-base_damage_percent = { base-of-side } sofre { more-or-less } { $amount }% de cada golpe
change-base_loss_per_fall = { base-of-side } perde { more-or-less } { $amount } por cada baixa
change-motivation_per_turn = { side-gets } { more-or-less } { $amount } de motivação por turno
change-move_cost = mudar de faixa { for-side } { more-or-less } { $amount }
change-repeat_cost = cada repetição { for-side } { more-or-less } { $amount }
change-draw_per_turn = { side-gets } { more-or-less } { $amount } { $amount ->
        [1] carta
       *[other] cartas
    } por turno
change-hand_limit = { side-gets } { more-or-less } { $amount } de espaço na mão
change-charisma_per_turn = { side-gets } { more-or-less } { $amount } de carisma por turno
change-charisma_cap = { side-gets } { more-or-less } { $amount } de carisma máximo
kind-character = Personagem
kind-action = Ação
kind-object = Objeto
kind-event = Evento
kind-place = Local
kind-relic = Relíquia
rarity-common = Comum
rarity-rare = Rara
rarity-epic = Épica
rarity-divine = Divina

## Rules. $whom is who is reached, and $number says whether that is `one` or `many`. It is `self` where
## that goes without saying, and `tagged` where $whom is what costs or earns something.

rule-if = { $phrase } { $condition }
rule-synergy = { $phrase } por cada outro { $tags }
some-alteration = a alteração indicada junto à regra
some-tag = personagem com a etiqueta do portador
whom-allies = os aliados
whom-rivals = os rivais
whom-facing-rival = o rival em frente
whom-everyone = todos
whom-tagged = todos os { $tag }
whom-tagged-cards = as cartas { $tag }
whom-each-tagged = cada { $tag }
whom-own-spells = os seus poderes
whom-rival-player = o teu rival
whom-both-players = os dois jogadores
share =
    { $odds ->
        [10] um décimo
        [20] um quinto
        [25] um quarto
        [33] um terço
        [50] metade
        [75] três quartos
       *[other] { $odds }%
    }
rule-damage-dealt =
    { $number ->
        [self] causa
        [one] { $whom } causa
       *[many] { $whom } causam
    } { more-or-less } { $amount } de dano
rule-damage-taken =
    { $number ->
        [self] sofre
        [one] { $whom } sofre
       *[many] { $whom } sofrem
    } { more-or-less } { $amount } de dano
rule-dodge =
    { $number ->
        [self] evita
        [one] { $whom } evita
       *[many] { $whom } evitam
    } { share } dos golpes
rule-damage-to =
    { $holder ->
        [character] causa
       *[other] causas
    } { more-or-less } { $amount } de dano contra { $whom }
rule-health =
    { $way ->
        [less]
            { $number ->
                [self] perde
                [one] { $whom } perde
               *[many] { $whom } perdem
            } { $amount } de vida por turno
       *[more]
            { $number ->
                [self] recupera
                [one] { $whom } recupera
               *[many] { $whom } recuperam
            } { $amount } de vida por turno
    }
rule-max-health =
    { $number ->
        [self] tem
        [one] { $whom } tem
       *[many] { $whom } têm
    } { more-or-less } { $amount } de vida
earns =
    { $number ->
        [self] ganhas
        [one] { $whom } ganha
        [tagged] { $whom } rende
       *[many] { $whom } ganham
    }
rule-charisma =
    { $form ->
        [percent] { earns } { more-or-less } { $amount } de carisma
       *[flat] { earns } { more-or-less } { $amount } de carisma por turno
    }
rule-charisma-cost =
    { $number ->
        [self] invocar custa-te { more-or-less } { $amount }
        [tagged] { $whom } custam { more-or-less } { $amount } de carisma
        [one] { $whom } paga { more-or-less } { $amount } para invocar
       *[other] { $whom } pagam { more-or-less } { $amount } para invocar
    }
rule-charisma-cap = { earns } { more-or-less } { $amount } de carisma máximo
rule-motivation = { earns } { more-or-less } { $amount } de motivação por turno
rule-motivation-cost =
    { $number ->
        [self] poderes e cartas custam-te { more-or-less } { $amount }
        [tagged] { $whom } custam { more-or-less } { $amount } de motivação
        [one] { $whom } paga { more-or-less } { $amount } por poderes e cartas
       *[other] { $whom } pagam { more-or-less } { $amount } por poderes e cartas
    }
rule-alteration =
    a cada turno, { $number ->
        [self] recebe
        [one] { $whom } recebe
       *[many] { $whom } recebem
    } { $turns ->
        [0] { $alteration }
       *[other] { $alteration } por { turns }
    }
rule-disable-attack =
    { $number ->
        [self] não pode atacar
        [one] { $whom } não pode atacar
       *[other] { $whom } não podem atacar
    }
rule-idle = { rule-disable-attack } { share } das vezes
if-chance = ({ $odds }% das vezes)
compared =
    { $comparison ->
        [notEqual] algo que não { $value }
        [greater] mais de { $value }
        [less] menos de { $value }
        [greaterOrEqual] pelo menos { $value }
        [lessOrEqual] até { $value }
       *[equal] exatamente { $value }
    }
if-healthPercentage =
    { $comparison ->
        [less] abaixo de { $value }% de vida
        [greater] acima de { $value }% de vida
        [lessOrEqual] se estiver a { $value }% ou menos
        [greaterOrEqual] se estiver a { $value }% ou mais
       *[other] se tiver { compared }% de vida
    }
if-charismeAmount = se tiveres { compared } de carisma
if-motivationAmount = se tiveres { compared } de motivação
if-hasTag =
    { $comparison ->
        [notEqual] (exceto os { $value })
       *[equal] se for { $value }
    }
if-hasAlteration =
    { $comparison ->
        [notEqual] sem { $value }
       *[equal] com { $value }
    }
if-activeLieu =
    { $comparison ->
        [notEqual] se o local não for { $value }
       *[equal] se o local for { $value }
    }
lever-damage-dealt-meaning = altera todo o dano que os alvos causam
lever-damage-taken-meaning = altera todo o dano que os alvos sofrem
lever-damage-to-meaning = altera o dano que o portador causa aos alvos
lever-health-meaning = altera a vida dos alvos no início do seu turno; uma percentagem refere-se à vida máxima
lever-max-health-meaning = altera a vida máxima dos alvos enquanto vigorar, e um aumento cura uma vez
lever-charisma-meaning = altera o carisma ganho: uma percentagem em cada ganho, um valor fixo uma vez por turno
lever-charisma-cost-meaning = altera o custo em carisma de personagens e objetos
lever-charisma-cap-meaning = altera o máximo de carisma que se pode guardar
lever-motivation-meaning = altera a motivação com que um turno começa
lever-motivation-cost-meaning = altera o custo em motivação de poderes e cartas
lever-alteration-meaning = aplica uma alteração no início do turno do portador; o valor são os turnos, ou 0 para a duração normal
lever-disable-attack-meaning = impede os alvos de usar poderes que causem dano a um rival
target-self-meaning =
    { $about ->
        [players] o jogador do portador
       *[characters] o próprio portador
    }
target-opponent-meaning =
    { $about ->
        [players] o jogador rival
       *[characters] o rival em frente do portador, ou então o mais próximo
    }
target-tagged-meaning = todos os personagens com { $tag }, dos dois lados
target-all-meaning =
    { $about ->
        [players] os dois jogadores
       *[characters] todos os personagens, dos dois lados
    }
target-ownTeam-meaning =
    { $about ->
        [players] o jogador do portador
       *[characters] todos os personagens do lado do portador
    }
target-opponentTeam-meaning =
    { $about ->
        [players] o jogador rival
       *[characters] todos os personagens do lado rival
    }

## Spells. $whom is "none" where the targets go without saying. $reach is then `none` too, and otherwise
## `ahead`, `aside`, `self` or `other`.

aim-random =
    { $team ->
        [rivals] a um rival ao acaso
        [allies] a um aliado ao acaso
       *[both] a alguém ao acaso
    }
aim-chosen =
    { $team ->
        [rivals] a um alvo
        [allies] a um aliado
       *[both] a qualquer um
    }
aim-weakest =
    { $team ->
        [rivals] ao rival mais fraco
        [allies] ao aliado mais fraco
       *[both] ao mais fraco de todos
    }
aim-all =
    { $team ->
        [rivals] a todos os rivais
        [allies] a todos os aliados
       *[both] a todos
    }
aim-ahead = ao rival em frente
aim-aside = a um alvo noutra faixa
aim-self = a si mesmo
aim-attacker = ao atacante
aim-own-base = à tua base
aim-tagged = { $whom } com { $tag }
deed-times =
    { $times ->
        [1] { $phrase }
        [2] { $phrase } duas vezes
       *[other] { $phrase } { $times } vezes
    }
deed-damage =
    { $reach ->
        [none] causa { $what } de dano
        [ahead] causa { $what } de dano em frente
        [aside] causa { $what } de dano noutra faixa
       *[other] causa { $what } de dano { $whom }
    }
deed-damage-share =
    { $reach ->
        [none] tira { $what } da vida máxima
       *[other] tira { $what } da vida máxima { $whom }
    }
deed-heal =
    { $reach ->
        [none] cura { $what }
        [self] recupera { $what } de vida
       *[other] dá { $what } de vida { $whom }
    }
deed-draw-one = tira uma carta
deed-draw = tira { $what } cartas
deed-gain-motivation = ganha { $what } de motivação
deed-gain-charisma = ganha { $what } de carisma
deed-drain-motivation = drena { $what } de motivação
deed-drain-charisma = drena { $what } de carisma
deed-add-tag =
    { $whom ->
        [none] dá { $what }
       *[other] dá { $what } { $whom }
    }
deed-apply =
    { $reach ->
        [none] aplica { $what }
        [self] ganha { $what }
       *[other] aplica { $what } { $whom }
    }
deed-double = dano a dobrar
deed-multiply = { $what } de dano
deed-disarm =
    { $whom ->
        [none] desarma por { $what }
       *[other] tira o ataque { $whom } por { $what }
    }
deed-change-place = muda de local
deed-go-to = muda para { $what }
choice = { $phrase } ({ $odds }%)
range-from = Alcance { $nearest }+
range-up-to = Alcance até { $furthest }
range-between = Alcance { $nearest } a { $furthest }
once-a-turn = 1 vez por turno
when-summoned =
    { $holder ->
        [character] ao ser invocado, { $phrase }
       *[other] quando um aliado é invocado, { $phrase }
    }
when-hit =
    { $holder ->
        [character] ao ser atingido, { $phrase }
       *[other] quando um aliado é atingido, { $phrase }
    }
when-died =
    { $holder ->
        [character] ao cair, { $phrase }
       *[other] quando um aliado cai, { $phrase }
    }
when-base_hit = quando a tua base é atingida, { $phrase }
when-rival_died = quando um rival cai, { $phrase }
when-first_turn = no teu primeiro turno, { $phrase }
when-turn_starts = a cada turno, { $phrase }
symptom-damage = Perde { $what } de vida por turno.
symptom-heal = Cura { $what } por turno.
symptom-deals = Causa { more-or-less } { $what } de dano.
symptom-takes = Sofre { more-or-less } { $what } de dano.
symptom-motivates = O seu lado ganha { more-or-less } { $what } de motivação por turno.
symptom-shield = Absorve { $what } de dano.
symptom-miss = Falha { share } dos golpes.
symptom-stun = Não usa poderes nem se move; depois, fica imune a isto por um turno.
alteration-stacks = Acumula.
alteration-is-unique = Só um por lado.
keyword-ahead = Em frente
keyword-ahead-about = Só alcança a faixa em frente, ou um rival que esteja sozinho.
keyword-aside = Noutra faixa
keyword-aside-about = Não alcança a faixa em frente, a não ser que esse rival esteja sozinho.
keyword-disarm = Desarmar
keyword-disarm-about = Não pode usar poderes que causem dano.
keyword-drain = Drenar
keyword-drain-about = O teu rival perde esse valor. A motivação sai do seu próximo turno.
keyword-x = X
keyword-x-about = A motivação que decidires gastar.
keyword-repeat = Repetir
keyword-repeat-about = Sempre que um personagem repete um poder no mesmo turno, este custa mais { $cost }.
keyword-plain-tags =
    { $count ->
        [1] Há cartas que procuram esta etiqueta.
       *[other] Há cartas que procuram estas etiquetas.
    }

## Decks and settings

flaw-gone = A carta “{ $card }” já não existe.
flaw-divine = { $card } é uma carta Divina, e essas estão desativadas.
flaw-flagged = { $card } é uma carta inacabada, e essas estão desativadas.
flaw-relic = { $card } é uma relíquia, e essas não entram em baralhos.
flaw-misplaced = { $card } está na parte errada do baralho.
flaw-copies = Cópias a mais de { $card }: o máximo é { $most }.
flaw-size = Cartas: tem { $found } e precisa de { $wanted }.
flaw-no-character = Precisa de um personagem.
flaw-characters = Tem { $found } personagens, e o máximo é { $wanted }.
flaw-places = Locais: tem { $found } e precisa de { $wanted }.
switch-on = Sim
switch-off = Não
resolution-sequential = Um a um
resolution-simultaneous = Juntos
setting-base_health = Vida da base
setting-max_characters = Faixas
setting-object_slots = Vagas de objeto
setting-motivation_per_turn = Motivação por turno
setting-base_damage_percent = % do dano que a base sofre
setting-base_loss_per_fall = Dano à base por baixa
setting-move_cost = Custo de mover
setting-repeat_cost = Custo extra de repetir
setting-resolution = Jogar os turnos
setting-peaceful_first_turn = 1.º turno sem ataques
setting-turn_limit = Turnos até ao empate
setting-deck_size = Total de cartas
setting-max_copies = Cópias por carta
setting-allow_divine = Cartas Divinas
setting-allow_flagged = Cartas inacabadas
setting-places_per_player = Locais por baralho
setting-shared_places = Locais comuns
setting-opening_hand = Mão inicial
setting-second_player_cards = Cartas extra do segundo
setting-draw_per_turn = Cartas por turno
setting-hand_limit = Limite da mão
setting-starting_charisma = Carisma inicial
setting-second_player_charisma = Carisma extra do segundo
setting-charisma_per_turn = Carisma por turno
setting-charisma_cap = Carisma máximo
setting-charisma_for_common = Prémio por Comum
setting-charisma_for_rare = Prémio por Rara
setting-charisma_for_epic = Prémio por Épica
setting-charisma_for_divine = Prémio por Divina
setting-summon_cost_of_common = Custo de uma Comum
setting-summon_cost_of_rare = Custo de uma Rara
setting-summon_cost_of_epic = Custo de uma Épica
setting-summon_cost_of_divine = Custo de uma Divina

## Duel set-up and deck builder

duel-rules-heading = Baralhos e regras
duel-start = Começar
duel-not-ready = Ainda não
duel-you = Tu
duel-menu = Menu
bot-idle = Bot parado
bot-random = Bot à sorte
bot-easy = Bot fácil
bot-normal = Bot normal
bot-hard = Bot difícil
list-commas = { $first }, { $second }
list-dots = { $first } · { $second }
settings-page = Regras { $page } de { $pages }
settings-reset = Repor tudo
setting-conflict = “{ $setting }” não pode passar de “{ $bound }”.
deck-summary =
    { $count ->
        [0] { $cards } cartas
       *[other] { $cards } cartas. Traz { $places }.
    }
deck-legal = Este baralho está pronto.
deck-illegal = Este baralho não é válido.
deck-unreadable = Não foi possível ler um baralho teu, que ficou como estava. { $fault }
deck-edit = Editar
deck-copy = Editar cópia
deck-new = Novo baralho
deck-name-new = Baralho { $number }
deck-name-copy = { $name } { $number }
filter-kind = Tipo: { $value }
filter-rarity = Raridade: { $value }
filter-tag = Etiqueta: { $value }
filter-any = tudo
builder-page = Página { $page } de { $pages }
builder-no-match = Nenhuma carta passa nos filtros.
builder-empty = Escolhe cartas à esquerda para as juntar. Escolhe uma aqui para a tirar.
builder-copies = { $copies } de { $most }
builder-cards = Cartas { $found }/{ $wanted }
builder-characters = Personagens { $found }/{ $wanted }
builder-places = Locais { $found }/{ $wanted }
builder-saved = Tudo fica guardado.
builder-error = Não foi possível alterar o ficheiro do baralho, que ficou como estava: { $error }
builder-naming = Escreve um nome
builder-delete = Apagar
builder-confirm-delete = Apagar este baralho de vez?
builder-keep = Manter
prompt-add = Pôr
prompt-remove = Tirar
prompt-inspect = Examinar
prompt-done = Feito

## Duel table

lane-empty = Faixa livre
slot-empty = Vaga de objeto
place-active = LOCAL ATIVO
panel-base = BASE
panel-motivation = Motivação
panel-charisma = Carisma
rival-cards = Mão { $hand } · Baralho { $deck }
deck-left = no baralho
deck-empty = Tirar carta custa { $cost } à base
base-of = Base de { $name }
base-of-you = A tua base
turn-of = Turno de { $name }
turn-of-you = O teu turno
turn-of-both = Novo turno
turn-number = Turno { $turn }
turn-yours = É a tua vez!
turn-plan = Faz o teu plano!
turn-waiting = Os dois juntos…
turn-end = Terminar
turn-hurry = Rápido
turn-slow-down = Devagar
plans-revealed = Planos revelados!
chain-cut = Basta!
move-button = Mudar de faixa ({ $cost })
x-is = X = { $x }
confirm-cast = Vai!
confirm-sell = Vender
confirm-cancel = Cancelar
opening-first = Jogas primeiro
opening-second = Jogas em segundo
opening-together = Ambos planeiam em segredo
opening-advice =
    { $characters ->
        [1] Esta mão tem um personagem.
       *[other] Esta mão tem { $characters } personagens.
    } Os personagens lutam e guardam a tua base. Podes trocar a mão inteira uma vez.
opening-keep = Manter
opening-redraw = Trocar
curtain-warning = O ecrã é todo teu. Não olhes, { $rival }!
curtain-lift = Mostrar a mão
pause-concede = Desistir
pause-concede-sure = Desistes mesmo?
pause-concede-sure-as = Desistes mesmo, { $name }?
pause-concede-as = { $name } desiste
verdict-you-win = Venceste!
verdict-wins = { $name } vence!
verdict-draw = Empate!
verdict-base-fell = Uma base caiu no turno { $turn }.
verdict-conceded = Houve desistência no turno { $turn }.
verdict-both-fell = As duas bases caíram no turno { $turn }.
verdict-out-of-turns = As duas bases seguiam de pé após o turno { $turn }.
hint-lane = Escolhe uma faixa. A da frente fica a distância 1, e cada faixa ao lado soma 1.
hint-sell = Vender { $card }?
hint-unspent = Ainda tens { $motivation } de motivação, e ela não se acumula.
threat-heading = No próximo turno pode usar
threat-blow = { $spell }: até { $damage } de dano ({ $whom }).
threat-other = { $spell }: { $text }
threat-none = Nenhum poder.
threat-no-attack = Sem ataque
preview-health = { $before } ⏵ { $after }
preview-range = { $before } ⏵ { $after } a { $highest }
preview-falls = { $before } ⏵ cai
preview-hit = Dano ({ $whom }): { $sum }
preview-for = { $name }: { $what }
preview-plans-aside = sem contar os planos
preview-incomplete = e mais do que se pode prever
refusal-impossible = Agora não é possível.
refusal-motivation = Isso custa { $needed } de motivação, e tens { $have }.
refusal-charisma = Isso custa { $needed } de carisma, e tens { $have }.
refusal-lanes_full = Não tens faixas livres.
refusal-lane_taken = Essa faixa está ocupada.
refusal-slots_full = Não tens vagas de objeto. Vende um para abrir espaço.
refusal-stunned = Um personagem atordoado não usa poderes nem se move.
refusal-disarmed = Este personagem não pode atacar agora.
refusal-first_turn = Ninguém ataca no seu primeiro turno.
refusal-spent = Esse poder já foi usado neste turno.
refusal-no_target = Não há em quem o usar.
refusal-out_of_range = Fora de alcance. Escolhe o retrato do personagem para mudar de faixa.
refusal-base_guarded = Não se ataca uma base enquanto algum personagem a guardar.
refusal-wrong_target = Esse alvo não serve.
refusal-no_other_place = Não há local comum para onde ir.
refusal-turn_too_long = Já chega para um turno.
remark-added = +{ $what }
remark-missed = Falhou!
remark-resisted = Nem sentiu
remark-disarmed = Desarmado
remark-overflowed = Mão cheia!
remark-blocked = Bloqueou { $amount }
remark-charisma = { $change } de carisma
remark-motivation = { $change } de motivação
chronicle-heading = Crónica
chronicle-plan = O teu plano secreto
chronicle-whole = Crónica, do fim ao início
log-redrew = Nova mão inicial
log-overflowed = Mão cheia: perde-se uma carta
log-summoned = Invoca { $what }
log-played = Joga { $what }
log-sold = Vende { $what }
log-expired = terminou
log-cast = usa { $what }
log-triggered = dispara
log-moved = muda de faixa
log-fell = cai
log-unhurt = { $whom } sem dano
log-hurt =
    { $blocked ->
        [0] { $whom } −{ $lost }
       *[other] { $whom } −{ $lost }, bloqueou { $blocked }
    }
log-healed = { $whom } +{ $amount }
log-place = é o local ativo
log-chain-cut = Cortou-se uma cadeia sem fim

## Looking closely

sheet-page = Mais ({ $page } de { $pages })
card-class = { $rarity } · { $kind }
card-spell = { $name } ({ $cost }): { $text }
card-spell-name = { $name } ({ $cost })
card-effect = O que faz
spell-cost = { $cost } de motivação
sum = { $steps } = { $total }
sum-term =
    { $odds ->
        [100] { $change } { $origin }
       *[other] { $change } { $origin } ({ $odds }% das vezes)
    }
sum-share = { $share }% numa base
sum-shielded = { $sum }, −{ $blocked } escudo = { $left }
origin-income = Novo turno
origin-owed = desde o último turno
origin-kill = por derrotar { $card }
origin-sale = por vender { $card }
origin-empty-deck = Baralho vazio
origin-repeat = por repetir
origin-fall = { $card } caiu
inspect-summon-cost = Carisma para invocar: { $sum }
inspect-play-cost = Motivação para jogar: { $sum }
inspect-sale = Carisma pela venda: { $sum }
inspect-health = Vida: { $health } de { $most }
inspect-max-health = Máximo: { $sum }.
inspect-damage-taken = Dano sofrido: { $terms }.
inspect-bounty = Carisma por o derrotar: { $sum }.
inspect-shrugs-off-stuns = Não pode ser atordoado até ao fim do seu próximo turno.
inspect-disarmed = Não pode atacar agora.
inspect-stacks = { $stacks } doses
inspect-shield = Ainda { $shield }
inspect-turns-left =
    { $turns ->
        [0] Acaba neste turno
        [1] Mais 1 turno
       *[other] Mais { $turns } turnos
    }
inspect-spell-cost = Custo atual: { $sum }.
inspect-damage = Dano atual: { $sum }.
inspect-other-place = Também em comum: { $place }
inspect-base = Base: { $amount } de { $most }
inspect-base-share = A 0, perde-se o duelo. Só pode ser atacada se nenhum personagem a guardar. Percentagem que sofre de cada golpe: { $sum }.
inspect-fall-loss = Vida que perde quando um dos seus personagens cai: { $sum }.
inspect-motivation = Motivação: { $amount } de { $most }
inspect-budget = Paga poderes, ações e eventos, e não se acumula. Próximo turno: { $sum }.
inspect-move-cost = Mudar de faixa: { $sum }.
inspect-repeat-cost = Extra por cada repetição de um poder: { $sum }.
inspect-charisma = Carisma: { $amount }
inspect-income = Paga personagens e objetos. Derrotar e vender rende mais. Por turno: { $sum }.
inspect-cap = O máximo que se pode guardar: { $sum }.
inspect-cards = { $hand } na mão, { $deck } no baralho
inspect-draws = Cartas por turno: { $sum }. Tirar de um baralho vazio custa 1 à base, depois 2, e assim por diante.
inspect-hand-limit = Limite da mão: { $sum }.

## Arena

arena-heading = Para a arena
arena-round = Ronda { $round }
arena-of = de { $rounds }
arena-survivors = Vivos
arena-victims = Vítimas
arena-bot = Bot
metres = { $length } m
mood-attacking = AO ATAQUE
mood-resting = DESCANSA
classic-name = Clássico
classic-about = Escolhe um ponto. O gladiador está escondido e alcança { $reach } m. Se o apanhares em descanso, vences. Se o apanhares ao ataque, avança outro voluntário. Tens { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }.
classic-play = Jogar Clássico
classic-help = Aponta com o rato ou as teclas, ou escreve os dois números.
classic-help-pad = Anda até um ponto com o analógico.
classic-stand = Ficar aqui
classic-wait = Onde está ele?
classic-escaped = ESCAPOU!
classic-died = DECAPITADO!
classic-won = ELE CAI!
classic-out-of-reach = A { $distance }: fora do alcance de { $reach }
classic-in-reach = A { $distance }: dentro do alcance de { $reach }
classic-next-round = Próxima ronda
classic-next-player = Próximo jogador
classic-results = Resultados
classic-felled = Derrubou-o
classic-felled-in =
    { $rounds ->
        [0] não
       *[other] na ronda { $rounds }
    }
classic-verdict =
    { $wins ->
        [0] O gladiador continua de pé
       *[other]
            { $rounds ->
                [1] Derrubado na primeira ronda!
               *[other] Derrubado em { $rounds } rondas!
            }
    }
spot-outside = { $found } fica fora da arena, que vai de 0 a { $size }. Tenta de novo.
spot-not-a-number = “{ $text }” não é um número. Tenta de novo.
legend-escape = Fora de alcance
legend-escape-result = vives
legend-death = Ao alcance, e ataca
legend-death-result = cais
legend-win = Ao alcance, e descansa
legend-win-result = vences
spectacle-name = Espetáculo
spectacle-about = Correm todos ao mesmo tempo. A poeira revela onde ele está; rugidos e roncos, o seu humor. Salta-lhe em cima se dormir, dança no limite do alcance se não, e empurra os amigos lá para dentro.
spectacle-play = Jogar Espetáculo
spectacle-ready = Vê onde estás!
spectacle-mood = Humor provável
spectacle-stakes = ×{ $times }
spectacle-favour = Fama
spectacle-kills = Abates
spectacle-deaths = Mortes
spectacle-shove = Empurrar
spectacle-attack = ELE ATACA!
spectacle-asleep = ELE DORME…
spectacle-team-score = { $score }
spectacle-fallen =
    { $count ->
        [0] Ninguém cai
        [1] Cai um
       *[other] Caem { $count }
    }
spectacle-felled = ELE CAI!
spectacle-slept = NEM ACORDOU
spectacle-nobody-near = Ninguém chegou perto
tell-dust = Poeira e dedos apontados
tell-dust-advice = mostram por onde ele anda
tell-snore =
    { $noise ->
        [false] Mais rugidos: ele descansa
       *[true] Mais roncos: ele descansa
    }
tell-snore-advice = Sê o mais próximo: +{ $kill }
tell-growl =
    { $noise ->
        [false] Mais roncos: ele ataca
       *[true] Mais rugidos: ele ataca
    }
tell-growl-advice = Escapa por pouco: até +{ $daring }
tell-reach = Ao alcance de um ataque
tell-reach-advice = Cais: −{ $death }
tell-shove = Qualquer botão
tell-shove-advice = Arranca e empurra um rival

## Spectacle's twists, by their ids

twist-twins = Castor e Pólux
twist-twins-about = Dois gladiadores, um só humor. Qualquer um pode cair, ou derrubar-te.
twist-lion = Leão à solta
twist-lion-about = Quer quem vai à frente, e morde quem está mais perto. Cada dentada custa fama.
twist-fire = Roma a arder
twist-fire-about = A areia encolhe. Se acabares nas brasas, cais.
twist-liars = Público pago
twist-liars-about = Apontam para o lado errado, e ele ruge a dormir. Só a poeira é honesta.
twist-oil = Azeite
twist-oil-about = Custa a arrancar, e mais ainda a parar. Trava cedo.
twist-largesse = Mãos largas
twist-largesse-about = Cada moeda dá fama. O imperador faz pontaria ao gladiador.
twist-prowler = A toupeira
twist-prowler-about = Ele anda a escavar. Vai para onde a poeira vai, não para onde está.
twist-rain = Chuva de Júpiter
twist-rain-about = Hoje não há poeira. Ele está onde os dedos apontados se cruzam.
twist-brawl = Zaragata
twist-brawl-about = Empurrões com o dobro da força, e sem espera. Escolhe um amigo.
twist-colossus = O Colosso
twist-colossus-about = Mais alcance, pior queda e um prémio muito maior.
twist-haste = César tem pressa
twist-haste-about = Metade do tempo, e quase o dobro da velocidade. Não penses.

## Festival

festival-needs-teams = Mínimo: duas equipas
festival-resume = Continuar o Festival
festival-length = { $minutes } minutos
    { $events } provas
festival-unreadable = Não foi possível ler um Festival guardado, que ficou como estava. { $fault }
festival-unsaved = Não foi possível guardar o Festival: { $error }
festival-saved = Guardado. Podes sair e continuar no menu inicial.
festival-picked = Escolha de { $team }, em último. { festival-saved }
festival-vacancy = { $name }: prime um botão num gamepad ou meio teclado livre para ocupar o teu lugar.
festival-pick = Os últimos escolhem: { $who }
festival-pick-final = Os últimos escolhem a final: { $who }
festival-plead = Os outros podem meter uma cunha: vai até à prova e confirma.
festival-event = Prova { $number }: { $event }
festival-final = A final: { $event }
festival-on-map = { $map }. { $about }
festival-stake =
    { $kind ->
        [duel] Louros pela vitória: { $laurels }
       *[other] Louros por equipa superada: { $laurels }
    }
rules-kitchen = Lê um pedido, põe os ingredientes num fogão e acende-o. Tira a panela a tempo e leva o prato ao imperador. O que servires dá cartas para o teu próximo duelo.
rules-duel = Invoca personagens, usa os seus poderes e derruba a base rival a tempo. Os outros apostam com esquerda e direita, e atiram coisas. Quem vencer ganha capacetes para a arena.
rules-arena = A poeira revela onde está o gladiador. Se ronca, sê o mais próximo. Se ruge, fica mesmo fora do alcance. Empurra os rivais lá para dentro.
festival-begin = Vamos!
festival-go-on = Siga o Festival
festival-again = Outro Festival
festival-house = O bot do imperador
festival-helmets = Capacetes para { $teams }!
festival-dish-cards =
    { $count ->
        [0] Sem pratos, sem cartas extra
        [one] Um prato começa na mão
       *[other] { $count } pratos começam na mão
    }
festival-crowned = Ave, { $teams }!
festival-clock = { $turn } s · faltam { $duel }
festival-last-turns = { $turn } s · Turnos finais!
stands-bets = Façam as apostas!
stands-no-bet = Sem aposta
stands-call = Rosas para os teus, tomates para os outros
stands-cheer = Aplaudir
stands-heckle = Vaiar

## A Festival's events, by their ids

event-service = Para a mesa!
event-service-about = Cada equipa por si.
event-bedfellows = Amigos à força
event-bedfellows-about = Rivais partilham a cor e os pontos. Tentem dar-se bem.
event-sandals = Sandálias aladas
event-sandals-about = Todos são Corredores.
event-discus = Ceia voadora
event-discus-about = Todos são Fortalhaços, por isso atira.
event-saturnalia = Saturnais
event-saturnalia-about = Todos são Sortudos, e chovem itens.
event-dole = Sopa dos pobres
event-dole-about = Os últimos ganham mais { $percent }% por prato.
event-ladder = Ajuste de contas
event-ladder-about = Cada equipa enfrenta a vizinha na classificação.
event-challenge = Até tu?
event-challenge-about = Um só duelo: os últimos contra os primeiros. Os outros só apostam.
event-straw = Casas de palha
event-straw-about = Duelos em que as bases têm metade da vida.
event-bribes = Bolsas cheias
event-bribes-about = Duelos que abrem com uma mão-cheia de cartas.
event-games = Os jogos
event-games-about = Espetáculo, com as surpresas que apetecerem ao imperador.
event-monsters = Monstros
event-monsters-about = Um leão, um gigante, uma toupeira e os gémeos.
event-omens = Maus agouros
event-omens-about = Fogo, chuva, azeite e nenhum tempo para pensar.
event-riot = Motim
event-riot-about = Murros, petas, trocos e um leão.
event-champions = Campeões
event-champions-about = Só conta o melhor de cada equipa. Os outros estão lá para empurrar.
verdict-on-points = Acabou o tempo, e vence o lado mais forte.
verdict-tie-break = Acabou o tempo com as bases empatadas: vencem as personagens com mais vida.
verdict-line-health = Vida das personagens: { $health }
replay-tie-break = Bases empatadas. Vida das personagens: { $first } a { $second }
replay-conceded = Por desistência

## Campaigns. In a story, the emperor and the donkey say a line each in turn.

results-together = Juntos, fizeram { $points }
road-none = Não há nenhuma campanha para jogar.
road-about = Uma equipa, e estrelas a ganhar.
road-nameless = Um grupo sem nome
road-new-party = Novo grupo
road-unsaved = O progresso não está a ser guardado: { $fault }
road-forget = Esquecer este grupo
road-forget-sure = Outra vez, para esquecer
road-forget-help = Todas as estrelas de { $party } se perderiam.
road-party = Mudar o grupo
road-opens = Mais { $count } para abrir: { $name }
road-unlocks = Mais { $count } para libertar: { $name }
road-needs-stars =
    { $count ->
        [one] Falta uma estrela para cozinhar aqui
       *[other] Faltam { $count } estrelas para cozinhar aqui
    }
road-too-far = Ganha uma estrela numa das duas cozinhas anteriores
road-best =
    { $people ->
        [one] Com um colega · recorde { $points }
       *[other] Para { $people } · recorde { $points }
    }
road-for =
    { $people ->
        [one] Com um autómato
       *[other] Para { $people } chefs
    }
road-cook = Cozinhar!
road-onwards = Em frente
road-the-end = O fim da estrada
road-verdict =
    { $stars ->
        [0] O imperador ficou com fome
        [1] O imperador comeu
        [2] O imperador quer repetir
       *[other] O imperador chora de alegria
    }
road-retry = Tentar de novo
road-unlocked = { $name } junta-se ao grupo!
road-idle = Ver o autómato a cozinhar não dá estrelas.
road-new-best = Novo recorde!
campaign-rome = { game-road }
campaign-rome-ending =
    Magnífico. Vou fazer-vos a todos senadores.
    Preferíamos ser pagos.
    Então faço o burro senador.
    Finalmente, um governo a sério.
stop-forum = O Fórum
stop-forum-story =
    Vocês aí, da carroça. Sabem cozinhar?
    Eles entregam nabos, César.
    Os últimos também não sabiam. Os leões acharam-nos insossos.
    Sabemos cozinhar, César.
stop-aqueduct = O Aqueduto
stop-aqueduct-story =
    Vou em digressão, e o meu almoço também. Primeiro, o meu aqueduto.
    Há tomates na água da rede.
    É a entrega ao domicílio. Inventei-a eu.
    E a cidade, bebe onde?
stop-baths = As Termas
stop-baths-story =
    Tanta água deu-me vontade de um banho. Com petiscos lá dentro.
    O letreiro diz que é proibido correr.
    Não diz nada sobre escorregar.
    Tenho quatro patas, e espero lá fora.
stop-ostia = Óstia
stop-ostia-story =
    Quero peixe tão fresco que ainda esteja no mar.
    O barco não pode chegar-se mais?
    Declarei guerra a Neptuno, por isso não.
    E quem está a ganhar?
stop-catacombs = As Catacumbas
stop-catacombs-story =
    Neptuno levou a mal. Vamos jantar debaixo da terra por uns tempos.
    Os outros convidados estão magrinhos.
    São os meus antepassados. Já pediram há algum tempo.
    Então é melhor despacharmo-nos.
stop-pompeii = Pompeia
stop-pompeii-story =
    Finalmente, ar puro. E a casa foi tão barata!
    A montanha está a fumegar.
    Aquecimento grátis. Esta cidade vai durar para sempre.
    De certo modo, César.
stop-circus = O Circo
stop-circus-story =
    Em casa! Prometi ao povo pão e circo.
    E só tem o circo.
    Por isso vão cozinhar no meio dele. Cuidado com as quadrigas.
    Todos os caminhos vão dar a isto.

## The Emperor's Feast. $way is whether a decree's number takes away or adds.

feast-target = Objetivo
feast-target-in = Objetivo em { $time }
feast-daily = A cozinha do dia
feast-fresh = Uma cozinha nova
feast-about = Cada prato exige mais. Falha um objetivo, e o banquete acaba.
feast-daily-about = A mesma cozinha e os mesmos decretos para todos, até à meia-noite UTC.
feast-to-beat = A bater: { $run }
feast-served = O imperador quer mais
feast-missed = O imperador levanta-se da mesa
feast-give-up = Acabar o banquete
feast-course = Prato { $numeral }
feast-run =
    { $courses ->
        [0] Nenhum prato · { $points } pontos
        [one] Um prato · { $points } pontos
       *[other] { $courses } pratos · { $points } pontos
    }
feast-building = A construir uma cozinha…
feast-unbuilt = Não se conseguiu construir uma cozinha em que os autómatos acabem o primeiro prato. Um pacote pode exigir demais em assets/feast.ron.
feast-again = Outro banquete
feast-join = Qualquer um pode entrar entre pratos.
feast-vote = Escolham um decreto
feast-vote-help = Todos votam. O decreto vale até ao fim do banquete.
feast-over = O banquete acabou
feast-seed = Semente { $seed }
feast-best = Os melhores banquetes
feast-best-none = Acaba um prato, e o teu nome fica aqui.
feast-best-today = Os melhores de hoje
decree-gift = A dádiva
decree-price = O preço
effect-new-dish = Um prato novo: { $dish }
effect-add =
    { $piece ->
        [stove] Mais um fogão
        [board] Mais uma tábua
        [stall] Mais uma banca
        [serving_point] Mais um ponto de entrega
        [bin] Mais um caixote do lixo
        [counter] Mais um balcão
        [pillars] Colunas no caminho
        [passage] Uma passagem secreta
        [goose] Um ganso muda-se para cá
        [puddles] Poças no chão
       *[rockfall] Caem pedras do teto
    }
effect-remove =
    { $piece ->
        [stove] Menos um fogão
        [board] Menos uma tábua
        [stall] Menos uma banca
        [serving_point] Menos um ponto de entrega
        [bin] Menos um caixote do lixo
        [counter] Menos um balcão
        [pillars] Menos colunas
        [passage] Uma passagem desaba
        [goose] Um ganso vai-se embora
        [puddles] O chão é enxugado
       *[rockfall] O teto é consertado
    }
effect-talent = Talento de todos: { $talent }
effect-seconds =
    { $way ->
        [less] Menos { $count } s por prato
       *[more] Mais { $count } s por prato
    }
effect-burning =
    { $way ->
        [less] As panelas queimam { $count } s mais cedo
       *[more] As panelas queimam { $count } s mais tarde
    }
effect-lapse =
    { $way ->
        [less] Um pedido falhado custa menos { $count }
       *[more] Um pedido falhado custa mais { $count }
    }
effect-tips =
    { $way ->
        [less] Menos { $count }% de gorjeta por pedido seguido
       *[more] Mais { $count }% de gorjeta por pedido seguido
    }
effect-pay =
    { $way ->
        [less] A comida rende menos { $count }%
       *[more] A comida rende mais { $count }%
    }
effect-target =
    { $way ->
        [less] Objetivos { $count }% mais baixos
       *[more] Objetivos { $count }% mais altos
    }
effect-restock =
    { $way ->
        [less] Menos { $count }% de espera nas bancas
       *[more] Mais { $count }% de espera nas bancas
    }
effect-items =
    { $way ->
        [less] Menos { $count }% de espera por itens
       *[more] Mais { $count }% de espera por itens
    }
decree-hearths = Lareiras e grasnidos
decree-vulcans_due = O quinhão de Vulcano
decree-bread_tax = O imposto do pão
decree-butchers = A guilda dos talhantes
decree-free_market = Mercado livre
decree-grain_fleet = A frota do trigo
decree-two_emperors = Dois imperadores
decree-triumvirate = Lugar no topo
decree-sewers = O grande esgoto
decree-tunnel = Túnel barato
decree-new_fashion = A última moda
decree-spoils = Despojos de guerra
decree-ambassador = A visita do embaixador
decree-gourmet = Um paladar cansado
decree-gold_plates = Pratos de ouro
decree-sacred_geese = Os gansos são sagrados
decree-danger_money = Subsídio de risco
decree-fast_food = Comida rápida
decree-leap_day = O calendário juliano
decree-long_speech = Um discurso muito longo
decree-mercury = As sandálias de Mercúrio
decree-hercules = As colunas de Hércules
decree-fortuna = O favor da Fortuna
decree-largesse = Mãos largas
decree-patrons = Só lugares de pé
decree-vestals = As vestais vigiam
decree-harvest = Colheita farta
decree-clemency = Clemência
decree-saturnalia = Saturnais
decree-diet = A dieta do imperador

## The Cursus Honorum. Its houses, offices, ranks, habits and rivals go by their ids.

game-cursus = Cursus Honorum
to-cursus = Voltar à carreira
cursus-pitch = Sobe de questor a imperador, duelo a duelo. Escolhe a tua casa.
cursus-emperor = Imperador
cursus-rank = Nasces { $rank }
cursus-rank-opened = Abriu-se uma carreira mais difícil: { $rank }.
cursus-deck = Cartas: { $cards }
cursus-your-deck = O teu baralho
cursus-pile =
    { $copies ->
        [1] { $card }
       *[other] { $card } × { $copies }
    }
cursus-choose-removal = Que carta sai?
cursus-save-and-leave = Guardar e sair
cursus-give-up = Desistir
cursus-give-up-sure = A sério?
cursus-go-on = Continuar
cursus-take-none = Não levar nada
cursus-sold = Vendido
cursus-again = Nova carreira
cursus-unsaved = A tua carreira não está a ser guardada: { $fault }
cursus-rules = Cuida da tua base
cursus-rules-about =
    { $loss ->
        [0] A vida dela passa de duelo para duelo, e a 0 acaba a carreira.
       *[other] A vida dela passa de duelo para duelo, e a 0 acaba a carreira. Uma base perde { $loss } sempre que um dos seus personagens cai.
    }
cursus-rival-base = Base: { $base }
cursus-bends = Torce as regras
cursus-bends-about = { $setting }: { $value } em vez de { $usual }, para ambos.
cursus-won = Ave, Imperador!
cursus-won-about = { $duels ->
        [1] Um duelo ganho
       *[other] { $duels } duelos ganhos
    }, e Roma é tua. Manda alguém provar isso primeiro.
cursus-lost = Para o exílio!
cursus-lost-about =
    { $rival } põe fim à tua carreira de { $office }{ $duels ->
        [0] , ainda antes de começar.
        [1] , após uma vitória.
       *[other] , após { $duels } vitórias.
    } Dizem que o Mar Negro é lindo nesta altura do ano.
stop_kind-duel = Duelo
stop_kind-duel-about = Vence e ganha moedas e uma carta.
stop_kind-champion = Campeão
stop_kind-champion-about = Vence e ganha uma relíquia, moedas e uma carta.
stop_kind-boss = Chefe
stop_kind-boss-about = Vence e sobe ao cargo seguinte.
stop_kind-market = Mercado
stop_kind-market-about = Gasta moedas em cartas e relíquias, ou livra-te de uma carta.
stop_kind-baths = Termas
stop_kind-baths-about = Cura a tua base, reforça-a ou livra-te de uma carta.
stop_kind-shrine = Santuário
stop_kind-shrine-about = Troca vida da tua base por uma relíquia.
occasion-draft = Vitória!
occasion-draft-about = Os seguidores do vencido procuram emprego. Junta uma carta ao baralho.
occasion-spoils = O saque
occasion-spoils-about = Leva uma relíquia. Fica contigo em todos os duelos daqui em diante.
occasion-market = O mercado
occasion-market-about = É tudo autêntico, e há coisas que até foram pagas. Compra o que puderes.
occasion-baths = As termas
occasion-baths-about = Só há tempo para uma coisa antes de a água arrefecer.
occasion-shrine = Um santuário
occasion-shrine-about = O deus cede uma relíquia, a troco de um pedaço da tua base.
gift-healing = Ficar de molho
gift-healing-about = A tua base recupera { $amount } de vida.
gift-vigour = Ginástica
gift-vigour-about = A tua base ganha { $amount } de vida, e o máximo sobe o mesmo.
gift-removal = Limpeza geral
gift-removal-about = Tira uma carta do teu baralho de vez.
house-soldiers = Os Soldados
house-soldiers-about = Ombro a ombro, escudo ao alto, e bate no que estiver à frente.
house-schemers = Os Intriguistas
house-schemers-about = Envenena-os, despacha os mais fracos e arranja um bom álibi.
house-tamers = Os Domadores
house-tamers-about = Tem amigos grandes e famintos, que lutam melhor encurralados.
office-quaestor = Questor
office-praetor = Pretor
office-consul = Cônsul
rank-patrician = Patrício
rank-patrician-about = Todas as portas se abrem. Vence para tentar um berço mais humilde.
rank-knight = Cavaleiro
rank-knight-about = Os rivais batem mais.
rank-plebeian = Plebeu
rank-plebeian-about = Os rivais batem e aguentam mais, e a tua base é menor.
rank-freedman = Liberto
rank-freedman-about = Como um plebeu, e todos os rivais planeiam as jogadas.
habit-steady = Sensatez
habit-steady-about = Faz a jogada razoável.
habit-reckless = Ousadia
habit-reckless-about = Prefere bater a curar.
habit-cautious = Cautela
habit-cautious-about = Primeiro cura e protege.
habit-miserly = Avareza
habit-miserly-about = Amealha carisma, e só o gasta em personagens.
habit-erratic = Capricho
habit-erratic-about = É capaz de tudo.
habit-one_trick = Disco riscado
habit-one_trick-about = Invoca, e repete o golpe mais forte.
rival-fishwife = Fúlvia, a Varina
rival-fishwife-about = “É fresquinho, desta manhã! Bem, de uma manhã.”
rival-drill_sergeant = Sargento Rufo
rival-drill_sergeant-about = “Outra vez! Outra vez! Outra vez!”
rival-cat_lady = Tia Felícia
rival-cat_lady-about = “Eles é que decidem. Eu só levo as cartas.”
rival-sticky_felix = Félix Mãozinhas
rival-sticky_felix-about = “Esta bolsa é tua? Era.”
rival-retired_gladiator = O Velho Flama
rival-retired_gladiator-about = “Já me reformei quatro vezes. Nunca pega.”
rival-landlord = O Senhorio
rival-landlord-about = “O incêndio está incluído na renda.”
rival-crassus = Crasso, o Rico
rival-crassus-about = “Todos têm um preço. Eu tenho trocado.”
rival-druid = O Druida
rival-druid-about = “O carvalho diz que vais perder.”
rival-pirate_captain = Capitã Teuta
rival-pirate_captain-about = “O teu resgate é tão baixo que ofende.”
rival-beast_trader = O Mercador de Feras
rival-beast_trader-about = “Tudo mansinho. Conta os dedos depois.”
rival-tax_farmer = O Publicano
rival-tax_farmer-about = “Foi um ano excelente para os juros de mora.”
rival-warrior_queen = Boudica
rival-warrior_queen-about = “Que cidade tão bonita. Arde bem?”
rival-hannibals_nephew = O Sobrinho de Aníbal
rival-hannibals_nephew-about = “O tio disse que isto era um atalho.”
rival-spartacus = Espártaco
rival-spartacus-about = “Trouxe uns amigos. São todos eu.”
rival-brutus = Bruto
rival-brutus-about = “Um plano? Eu? Vira-te lá um bocadinho.”
rival-prefect = O Prefeito
rival-prefect-about = “Guardamos imperadores. Alguns, meses a fio.”
rival-mother_in_law = A Tua Sogra
rival-mother_in_law-about = “Só cônsul? Come um cogumelo.”
rival-court_poet = O Poeta da Corte
rival-court_poet-about = “Já escrevi a tua elegia. É comprida.”
rival-chief_augur = O Áugure-Mor
rival-chief_augur-about = “A galinha não está otimista.”
rival-arena_champion = O Querido do Povo
rival-arena_champion-about = “Na cara não, por favor. Está no seguro.”
rival-empress = A Imperatriz
rival-empress-about = “Já enterrei três como tu.”
rival-nero = Nero
rival-nero-about = “Tranquem as portas. Vou cantar.”

## Replays

replays-heading = Replays
replays-about = As últimas { $count } partidas gravam-se sozinhas. Guarda uma, e fica para sempre.
replays-people = Partida de { $names }
replays-none = Ainda não há replays. Joga uma partida, e ela aparece aqui.
replays-saving = A gravar a última partida…
replays-watch = Ver
replays-keep = Guardar
replays-kept = Guardado
replays-refused = Não funcionou. { $error }
replays-unsaved = Não foi possível gravar o último replay: { $error }
packs-heading = Mais para jogar
packs-help = Um pacote traz pratos, cozinhas e cartas que alguém fez. Instala o seu ficheiro zip, ou larga-o nesta janela. Para fazeres o teu, vai à Oficina.
packs-none = Ainda não há pacotes.
packs-order = Se dois discordam, ganha o de baixo.
packs-install = Instalar um pacote…
packs-choose = Um pacote para instalar
packs-installed = { $what } está instalado.
packs-kept = A sua pasta é agora { $what }
packs-refused = Não resultou. { $what }
packs-on = Ligado
packs-off = Desligado
packs-version = Versão { $what }
packs-author = de { $what }
packs-remove = Remover
packs-sure = De certeza?
packs-left-out = De fora: tem um erro
packs-chosen = Da linha de comandos
packs-is-off = Está desligado, por isso não muda nada.
packs-no-overlap = Dá-se bem com tudo o resto.
packs-own-edits = A tua alteração
packs-overlap = { $winner } prevalece sobre { $losers } em { $place }
packs-more-overlaps = E mais { $count }, no separador Pacote da Oficina.
replay-kitchen = Cozinha: { $map }
replay-duel = Duelo
replay-classic = Arena: Clássico
replay-spectacle = Arena: Espetáculo
replay-unfinished = por acabar
replay-turns =
    { $count ->
        [1] 1 turno
       *[other] { $count } turnos
    }
replay-rounds =
    { $count ->
        [1] 1 ronda
       *[other] { $count } rondas
    }
age-minutes =
    { $count ->
        [0] Agora mesmo
        [1] Há um minuto
       *[other] Há { $count } minutos
    }
age-hours =
    { $count ->
        [1] Há uma hora
       *[other] Há { $count } horas
    }
age-days =
    { $count ->
        [1] Há um dia
       *[other] Há { $count } dias
    }
viewer-back-by = −{ $seconds }
viewer-on-by = +{ $seconds }
viewer-speed = ×{ $times }
viewer-time = { $now } de { $length }
viewer-whole-map = Mapa todo
viewer-everything = Tudo
viewer-their-sight = O que veem
viewer-other-side = Outro lado

## Workshop

tab-tuning = Ajustes
tab-tuning-help = Mexe num cursor, e a partida muda logo. Nada é escrito até guardares.
tab-maps = Mapas
tab-maps-help = O botão esquerdo pinta e o direito apaga. Ctrl+Z desfaz e F5 joga o mapa.
tab-recipes = Receitas
tab-recipes-help = Clica num alimento para o alterar, ou cria um. Com F5, os bots cozinham o prato escolhido.
tab-cards = Cartas
tab-cards-help = Aponta para o nome de um campo para saber o que faz. F5 testa a carta num duelo.
tab-balance = Equilíbrio
tab-balance-help = Os bots jogam as mesmas sementes duas vezes: antes e depois das tuas alterações, ou com e sem uma carta.
tab-pack = Pacote
tab-pack-help = Tudo o que mudaste. F5 faz disso um pacote, para dar a um amigo.
layer-editing = A editar
layer-own = A tua pasta
layer-new = + Pacote
layer-own-help = As tuas alterações ficam por cima de todos os pacotes.
layer-pack-help = Todos os separadores editam este pacote. Os pacotes seguintes e a tua pasta ficam de lado até saíres.
layer-export = Exportar como pacote…
layer-export-heading = Onde gravar o pacote
layer-unnamed = O pacote terá o nome do seu ficheiro.
layer-describe = Dar-lhe um nome e um autor
layer-usual-name = O meu pacote
layer-notes = Onde as camadas se cruzam
layer-empty = Ainda nada mudou
layer-empty-help = Cria um prato, um mapa ou uma carta, ou mexe num cursor. Cada alteração aparece aqui, e pode ser desfeita.
layer-changes = Alterações: { $count }
layer-added = Novo
layer-changed = Alterado
layer-removed = Removido
form-more-pack = + Mais sobre o pacote
label-version = Versão
label-author = Autor
workshop-leave = Sair
workshop-save =
    { $count ->
        [0] Guardado
        [1] Guardar
       *[other] Guardar ({ $count })
    }
workshop-undo = Desfazer
workshop-redo = Refazer
workshop-cancel = Cancelar
workshop-copy = Copiar
workshop-rename = Mudar o id
workshop-delete = Apagar
workshop-reset = Repor
workshop-reset-help = Mudaste isto. Clica para o repor.
workshop-remove = Tirar isto
workshop-search = Procurar
workshop-try-key = F5
workshop-new = + { $what }
workshop-user = { $name } ({ $sort })
workshop-unsaved = Por guardar: { $files }
workshop-saved = Guardado em { $folder }
workshop-exported = Escrito em { $file }
workshop-failed = { $file } ficou como estava: { $cause }
workshop-unprotected = Não é possível manter uma cópia das tuas alterações; guarda com frequência: { $cause }
number-range = Escreve um número de { $least } a { $most }.
number-whole = Escreve um número inteiro.
number-no-percent = Escreve o número sem o sinal %.
recovery-heading = As tuas alterações ainda cá estão
recovery-help = O jogo terminou com alterações a estes ficheiros por guardar na Oficina. Os ficheiros ficaram como estavam.
recovery-restore = Recuperar
recovery-later = Agora não
recovery-discard = Deitar fora
recovery-unreadable = Há alterações da Oficina por guardar que não podem ser lidas, e ficam intactas: { $fault }
workshop-faults =
    { $count ->
        [1] { $fault }
       *[other] { $count } erros. O primeiro: { $fault }
    }

ask-unsaved = Guardar antes de sair?
ask-unsaved-help = Alteraste { $subject }.
ask-unsaved-save = Guardar e sair
ask-unsaved-discard = Sair sem guardar
ask-faulty = Guardar com erros?
ask-faulty-help =
    O jogo não pode usar um ficheiro com erros, e mostrará um aviso até ser corrigido.
    { $subject }
ask-faulty-save = Guardar assim
ask-changed = Este ficheiro mudou no disco
ask-changed-help = Outro programa guardou { $subject } desde que começaste a editar. Que versão deve o jogo usar? A outra fica ao lado, num ficheiro terminado em .bak.
ask-changed-save = A minha
ask-changed-discard = A do disco

sort-card = Carta
sort-spell = Poder
sort-alteration = Alteração
sort-tag = Etiqueta
sort-deck = Baralho
sort-ingredient = Ingrediente
sort-intermediate = Preparado
sort-dish = Prato
sort-map = Mapa
sorts-card = Cartas
sorts-spell = Poderes
sorts-alteration = Alterações
sorts-tag = Etiquetas
sorts-deck = Baralhos
naming-new = Criar: { $what }
naming-new-do = Criar
naming-copy = Cópia de { $what }
naming-copy-do = Fazer a cópia
naming-rename = Outro id para { $what }
naming-rename-do = Mudar
naming-hint = O nome
naming-needed = Um nome precisa de uma letra ou algarismo.
naming-id = Nos ficheiros, será { $id }.
naming-taken = O nome { $id } já existe.
naming-users =
    { $count ->
        [1] Usado aqui, e a mudança acompanha:
       *[other] Usado nestes { $count }, e a mudança acompanha:
    }
deleting = Apagar { $what }?
deleting-unused = Nada usa isto.
deleting-users =
    { $count ->
        [1] Usado aqui; a linha ou regra que o usa será apagada:
       *[other] Usado nestes { $count }; as linhas ou regras que o usam serão apagadas:
    }
deleting-own-decks = O baralho de um jogador que a tenha fica como está, e pedirá outra carta.
deleting-do = Apagar
picture-heading = Imagem de um ficheiro
picture-help = PNG, JPEG ou SVG. Também podes largar uma na janela.
picture-choose = Escolher uma imagem…
looks-heading = Nomes e imagem
language-en = Inglês
language-fr = Francês
language-pt = Português
language-zh = Chinês
picture-from-game = Do jogo…

sheet-kitchen = Cozinha
sheet-map = Este mapa
sheet-map-help = O que um mapa define prevalece sobre os números da cozinha. Uma mudança recomeça a partida.
sheet-map-none = A cozinha de teste não tem ficheiro. Escolhe um mapa acima.
sheet-items = Itens
sheet-talents = Talentos
sheet-hot-pot = Caldeirada
sheet-bots = Bots
sheet-arena = Arena
sheet-duel = Duelo
sheet-festival = Festival
rehearsal-test-kitchen = Cozinha de teste
rehearsal-restart = Recomeçar
rehearsal-speed =
    { $speed ->
        [0] Pausa
       *[other] × { $speed }
    }
dial-was = era { $number }
dial-overridden = Sem efeito aqui: { $map } tem o seu próprio valor, { $number }.
dial-overridden-by = Mapas com valor próprio: { $maps }
unit-seconds = s
unit-cells = casas
unit-cells_a_second = casas/s
unit-metres = m
unit-metres_a_second = m/s
unit-times = ×

maps-new = + Mapa
maps-play = Jogar
maps-paint = Pintar
maps-fill = Encher
maps-mirrored = Espelhar para 4 equipas
maps-mirror = Copiar o quarto superior esquerdo aos outros
maps-size = Tamanho
maps-zoom = Zoom
maps-new-stall = + Banca
maps-new-phased = + Casa variável
maps-scenery = Cenário
maps-scenery-help = Clica para o colocar. O botão direito tira uma peça.
maps-walks = Segundos até à banca, ao fogão e à entrega mais próximos:
maps-set-stars = Definir estrelas por simulação
maps-setting-stars = Os autómatos estão a cozinhar…
maps-no-stars = Não se definiram estrelas. A equipa 1 precisa de lugar para oito, e os autómatos têm de conseguir pontuar aqui.
maps-stars = { $chefs } chefs: { $one }, { $two }, { $three }
overlay-reach = Alcance
overlay-starts = Dos inícios
overlay-pointer = Do ponteiro
brush-start = Início de { $team }
brush-stall =
    { $count ->
        [0] Banca: tudo o que o menu pede
       *[other] Banca: { $foods }
    }

recipes-graph = As cadeias
recipes-kitchen = A cozinha
recipes-cook = Ver os bots cozinhar
recipes-cook-help = Numa cozinha de teste que não pede mais nada.
recipes-order = Pedir na partida em curso
recipes-add-to-menu = Pôr numa ementa…
recipes-order-help = Concorre com os pedidos em aberto.
recipes-order-unsupplied = Falta um ingrediente nas bancas da partida em curso.
recipes-menus =
    { $count ->
        [0] Não está em nenhum menu.
       *[other] Está no menu de: { $maps }.
    }

cards-found = Total: { $count }
cards-choose = Escolhe algo da lista.
cards-try = Testar num duelo
cards-stale = O ficheiro tem um erro, por isso esta é a última versão boa.
cards-users =
    { $count ->
        [0] Nada usa isto.
       *[other] Usado por:
    }
cards-deck-legal = É válido como está.
cards-deck-fitted = Será ajustado às opções.
cards-deck-filler = + { $count } × { $card }
any-kind = Tipo: tudo
any-rarity = Raridade: tudo
any-tag = Etiqueta: tudo
form-add = + Juntar
form-write-spell = + Poder próprio
form-share-spell = + Poder partilhado
form-more-card = + Mais sobre a carta
form-more-properties = + Mais
form-more-spell = + Mais sobre o poder
form-more-trigger = + Mais sobre o gatilho
form-more-effect = + Mais
form-more-rule = + Mais
form-more-change = + Mais
form-more-alteration = + Mais sobre a alteração
form-more-tag = + Mais sobre a etiqueta
form-more-deck = + Mais sobre o baralho
form-more-map = + Mais sobre o mapa
form-more-dish = + Mais
form-more-intermediate = + Mais
form-more-hot_pot = + Mais
rule-explained = Esta regra { $lever }. Alvos: { $targets }.
rule-menus = Montar com menus
rule-effect = Altera
rule-target = Para
rule-value = Em
rule-for-each = por cada outro
rule-condition = Só se

word-damageModifier = dano
word-healthModifier = vida
word-charismeGeneration = carisma
word-motivationModifier = motivação
word-applyAlteration = alteração
word-attackModifier = ataque
word-defenseModifier = defesa
word-disableAttack = sem ataques
word-plain = normal
word-dealt = causado
word-taken = sofrido
word-max = máximo
word-cost = custos
word-cap = limite
word-self = si mesmo
word-opponent = o seu rival
word-tagged = os etiquetados
word-all = todos
word-ownTeam = a sua equipa
word-opponentTeam = a outra equipa
word-healthPercentage = vida, em %
word-charismeAmount = carisma
word-motivationAmount = motivação
word-hasTag = etiqueta
word-hasAlteration = alteração
word-activeLieu = o local
word-chance = um dado de 1 a 100
word-equal = é
word-notEqual = não é
word-greater = é mais de
word-less = é menos de
word-greaterOrEqual = é pelo menos
word-lessOrEqual = é no máximo
variant-OwnBase = Própria base
variant-MultiplyDamage = Multiplicar dano
variant-AddTag = Dar etiqueta
variant-DisableAttack = Impedir ataques
variant-ChangePlace = Mudar de local
variant-GoTo = Ir para
variant-OneOf = Um de
variant-DamageOverTime = Dano por turno
variant-HealOverTime = Cura por turno
variant-DamageDealt = Dano causado
variant-DamageTaken = Dano sofrido
variant-ServingPoint = Ponto de entrega
variant-Wet = Chão molhado
variant-Track = Pista de carros
variant-Rockfall = Queda de pedras
variant-Nest = Ninho de ganso
variant-Phased = Muda com as fases

balance-heading = É justo?
balance-introduction = Muda um número, um mapa ou uma carta e faz aqui um estudo. Os bots jogam muitas partidas com as mesmas sementes, com e sem as tuas mudanças, e estes gráficos mostram quem vence.
balance-bots = Jogadores
balance-matches = Partidas
balance-seed = 1.ª semente
balance-duel-help = Metade dos duelos usa baralhos prontos. Os outros usam baralhos ao acaso, incluindo cartas novas e inacabadas.
balance-kitchen-help = Quatro equipas, cada uma com o seu talento, durante o tempo do mapa.
balance-compares = Cada semente será jogada duas vezes: antes e depois das tuas mudanças.
balance-alone = Não há nada anterior para comparar, por isso cada semente será jogada uma vez.
balance-rebase = Passar a comparar com isto
balance-run = Fazer o estudo
balance-cancel = Parar aqui
balance-progress = { $played } de { $matches }
balance-faults = Um ficheiro com erros é jogado na última versão boa.
balance-played = { $played } { $played ->
        [one] partida
       *[other] partidas
    }, desde a semente { $seed }.
balance-compared = { $played } { $played ->
        [one] partida
       *[other] partidas
    } antes (violeta) e depois (laranja), desde a semente { $seed }.
balance-reading = A linha tracejada marca partes iguais. Cada barra de erro é um intervalo de 95%: se duas se sobrepõem muito, a diferença pode ser sorte.
balance-export = Exportar em CSV
balance-card = Uma carta
balance-every-deck = Um de cada vez
balance-card-help = Cada semente é jogada com e sem a carta, contra cada baralho pronto. Também podes testar cartas divinas e inacabadas.
balance-card-reading = A linha violeta marca a ausência de diferença, e uma carta justa fica no verde. Cada barra de erro é um intervalo de 95%: se cruza a linha, a diferença pode ser sorte.
balance-paired = { $played } { $played ->
        [one] par
       *[other] pares
    } de duelos, desde a semente { $seed }.
balance-dealt = { $copies } { $copies ->
        [one] cópia, permitida ou não, substituiu uma carta
       *[other] cópias, permitidas ou não, substituíram cartas
    } do mesmo género. A carta foi jogada em { $felt }% de { $pairs } { $pairs ->
        [one] duelo
       *[other] duelos
    }.
balance-staged = O local esteve sempre ativo, e é comparado com não haver nenhum. Mudou { $felt }% de { $pairs } { $pairs ->
        [one] duelo
       *[other] duelos
    }.
balance-unsure = Ainda é cedo
balance-unsure-why = A sorte ainda pode explicar estes resultados. Joga mais duelos.
balance-idle = Não faz nada
balance-idle-why = { $kind ->
        [place] Os duelos acabam como se não houvesse local nenhum.
       *[card] Os bots quase nunca a jogam.
    }
balance-weak = Fraca
balance-weak-why = Com ela, as vitórias descem de { $without }% para { $with }%.
balance-fair = Justa
balance-fair-why = Com ela, as vitórias passam de { $without }% para { $with }%, e os duelos de { $turns_without } para { $turns_with } turnos. Nada fora do habitual.
balance-strong = Forte
balance-strong-why = Com ela, as vitórias sobem de { $without }% para { $with }%.
balance-warping = Desvirtua o duelo
balance-warping-why = Com ela, um duelo dura { $turns_with } turnos em vez de { $turns_without }.
balance-lopsided = Toma partido
balance-lopsided-why = No conjunto é neutro, mas alguns baralhos vencem lá muito mais ou muito menos.
plot-deck = Vitórias por baralho
plot-card = Vitórias dos baralhos com uma carta
plot-talent = Vitórias por talento
plot-seat = Vitórias por lugar
plot-points = Pontos por equipa
plot-waits = Segundos do pedido à entrega
plot-base = Vida que resta ao vencedor
plot-turns = Turnos por duelo
plot-heat = Por onde andam os chefs
plot-heat-help = Laranja é muito movimento; roxo, o máximo.
plot-before = Antes
plot-after = Depois
plot-now = Agora
plot-mean = { $side }: média { $mean }
plot-share = { $name }, { $side }: { $mean }% ({ $low } a { $high }) de { $count }
plot-bin = { $side }, { $from } a { $to }: { $count }
plot-change = O que a carta muda
plot-change-wins = Vitórias: { $without }% sem, { $with }% com
plot-change-margin = Vantagem na vida da base: { $without } sem, { $with } com
plot-change-turns = Turnos: { $without } sem, { $with } com
plot-change-deck = Vitórias, por baralho que a leva
plot-change-rival = Vitórias, por rival
plot-signed = { $sign }{ $size }
plot-change-figures = { $change } ± { $reach }
plot-change-few = poucos duelos
seat-first = Joga primeiro
seat-second = Joga em segundo
seat-team_1 = { team-neptune }
seat-team_2 = { team-vulcan }
seat-team_3 = { team-sol }
seat-team_4 = { team-minerva }

## Field labels

label-properties = Propriedades
label-event_duration = Duração
label-passive_effect = Regras
label-is_value_percentage = Em %
label-motivation_cost = Motivação
label-summon_cost = Carisma
label-range_min = Alcance mín.
label-range_max = Alcance máx.
label-per_x = Por cada X
label-on = Quando
label-from = Feito de
label-cook_seconds = Cozedura (s)
label-order_seconds = Pedido dura (s)
label-work_in_progress = Inacabada
label-needs_rework = A rever
label-notes = Notas
label-unique_effect = Única
label-orders_from = Pedida desde

## Field meanings

field-format = A versão do formato do ficheiro, que é 1.
field-default_map = O id do mapa com que a sala abre.
field-kitchen-chefs = Como os chefs andam e veem.
field-chefs-speed = A velocidade a que um chef anda.
field-gap_ease = Com este desvio do centro, um chef ainda entra numa passagem de uma casa.
field-swap_seconds = Dois chefs trocam de lugar depois de um empurrar este tempo.
field-sight = Quantas casas um chef vê para cada lado, num mapa com visão limitada.
field-throws = Como as coisas voam.
field-throws-speed = A velocidade do que é atirado.
field-range = O lançamento mais longo.
field-catch_reach = Um colega a esta distância do centro da casa de queda apanha o que foi atirado.
field-kitchen-stoves = O que acontece a uma panela.
field-dark_dish_seconds = Quanto tempo cozinha uma mistura que não é nenhuma receita.
field-protection = Até este múltiplo do tempo de cozedura, só a equipa que acendeu o fogão pode esvaziar a panela.
field-burning = Passado este múltiplo do tempo de cozedura, a panela queima.
field-raw_food_seconds = Um ingrediente no chão desaparece passado este tempo.
field-pace = Um mapa pode definir qualquer destes valores para si.
field-match_seconds = Quanto dura uma partida.
field-order_every_seconds = O tempo entre dois pedidos.
field-opening_orders = Quantos pedidos há no início.
field-restock_seconds = Quanto demora uma banca a repor um ingrediente.
field-item_every_seconds = O tempo entre o aparecimento de dois itens.
field-house_rules = Valem nos mapas de festa e sempre que a sala as ativar. 0 desativa uma regra.
field-protection_seconds = Uma panela fica protegida pelo menos este tempo depois de pronta.
field-burning_seconds = Uma panela só queima pelo menos este tempo depois de pronta.
field-stove_hold_seconds = A primeira equipa a usar um fogão fica com ele este tempo após cada ingrediente que sirva.
field-dark_dish_ban_seconds = Uma equipa não pode acender um fogão durante este tempo após fazer nele uma mixórdia.
field-stun_immunity_seconds = Depois de atordoado, um chef fica imune durante este tempo.
field-fewest_orders = Com menos pedidos do que estes em aberto, o seguinte chega logo.
field-most_orders = Com estes pedidos em aberto, não chega mais nenhum.
field-most_hot_pot_orders = Com estes pedidos de caldeirada em aberto, não se pede mais nenhuma.
field-orders_per_chef = O mínimo de pedidos sobe para este número por chef, e o máximo sobe outro tanto. Não vale num mapa que defina um dos dois, a não ser que defina também isto.
field-dash_cooldown_seconds = Os chefs podem fazer um dash, este tempo depois do anterior.
field-mechanics = Só contam num mapa que tenha estas coisas, e ele pode definir qualquer destes valores para si.
field-warning_seconds = Um perigo vê-se e ouve-se com esta antecedência.
field-stroke_seconds = O tempo de um golpe na tábua, que conta outro tanto para a receita.
field-channel_speed = A velocidade a que um canal leva as coisas.
field-slide_seconds = Quanto demora um chef a parar, ou a arrancar, em chão molhado.
field-spectacle-slide_seconds = Quanto se demora a arrancar, ou a parar.
field-coins = Quantas moedas o imperador atira.
field-coin_favour = A fama por apanhar uma moeda.
field-coin_error = A que distância do gladiador pode cair uma moeda, em cada eixo.
field-plain_rounds = Quantas rondas se jogam antes de começarem as surpresas.
field-announce_seconds = Durante quanto tempo se anuncia uma surpresa antes da sua ronda.
field-twists = Cada surpresa muda quaisquer números do Espetáculo por uma ronda.
field-gangplank_down_seconds = Uma prancha que desce sozinha fica em baixo este tempo.
field-gangplank_up_seconds = Uma prancha sem alavanca nem placa fica levantada este tempo. Os números pares e ímpares alternam.
field-lever_seconds = Uma alavanca baixa as suas pranchas durante este tempo.
field-plate_seconds = As pranchas ficam em baixo este tempo depois de se sair da sua placa.
field-gangplank_longest_up_seconds = Uma prancha com alavanca ou placa desce sozinha passado este tempo.
field-stun_seconds = Quanto tempo um carro, uma pedra ou uma queda atordoa um chef.
field-scatter = O que um chef atingido levava cai, no máximo, a estes passos.
field-hit_reach = Um carro, uma pedra ou um ganso toca no que estiver a esta distância do seu centro.
field-chariot_speed = A velocidade de um carro.
field-chariot_rest_seconds = Quanto espera um carro entre duas corridas.
field-rock_every_seconds = O tempo entre duas pedras, que caem perto de um chef se puderem.
field-goose_walk_speed = A velocidade a que um ganso anda até à comida.
field-goose_run_speed = A velocidade a que um ganso corre para o ninho.
field-goose_range = Até quantas casas do ninho um ganso procura comida.
field-goose_patience_seconds = A comida tem de ficar pousada este tempo, sem um chef ao lado, para tentar um ganso.
field-goose_meal_seconds = Quanto demora um ganso a comer no ninho. Até lá, pode-se reaver a comida.
field-goose_rest_seconds = Quanto descansa um ganso após uma refeição ou um susto.
field-dash_speed = A velocidade de um chef num dash, ou ao levar um encontrão.
field-dash_seconds = Quanto dura um dash.
field-bump_seconds = Quanto tempo é arrastado um chef que leva um encontrão.
field-tip_percent = Com `tips`, quanto um prato rende a mais por cada pedido seguido servido por ordem.
field-longest_streak = Uma sequência conta até este número de pedidos.
field-lapse_points = Com `tips`, quanto custa um pedido expirado. Também acaba com a sequência.
field-controls = Como se leem os botões e os analógicos. Os bots não usam isto.
field-tap_seconds = Um toque mais curto em Atirar escolhe o alvo sozinho; um mais longo deixa apontar.
field-aim_speed = A rapidez com que o arco cresce ao apontar.
field-tip_out_seconds = Quanto tempo se segura Pegar para despejar uma panela por acabar.
field-dead_zone = Um analógico mais perto do centro do que isto, de 0 a 1, está em repouso.

field-weights = A frequência de cada item, em relação aos outros.
field-powers = O que os itens fazem a quem não é Técnico.
field-tiger_shoes_speed = O que as botas de tigre somam à velocidade de quem as tem.
field-telescope_sight = Quantas casas a luneta soma à visão.
field-speed_buff_seconds = Quanto dura o item Velocidade.
field-strength_buff_seconds = Quanto dura o item Força.
field-space_gate_range = Quantas casas um portal salta para cada lado.
field-glue_reach = Quantas casas a cola cobre para cada lado: 1 faz uma poça de 3 por 3.
field-mine_points = Quantos pontos uma mina custa à equipa da vítima.
field-trap_seconds = Quanto tempo uma armadilha atordoa.
field-bomb_seconds = Quanto tempo uma bomba atordoa.
field-speed_buff_speed = O que o item Velocidade soma à velocidade de um chef.
field-strength_buff_range = O que o item Força soma a um lançamento.
field-condiment_bonus = Multiplica os pontos de um prato servido com Tempero.
field-fertilizer_rate = Cada dose de adubo multiplica por isto o ritmo de uma banca.
field-fertilizer_fastest_seconds = Nenhuma banca repõe em menos tempo do que este.
field-glue_seconds = Quanto dura uma poça de cola.
field-glue_slowdown = O que a cola tira à velocidade de um chef.
field-bomb_scatter = O que a vítima de uma bomba leva cai, no máximo, a estes passos.

field-balanced = Os números de origem, com que jogam os bots da Oficina.
field-contest = Os números do concurso, que a sala também oferece.
field-runner_speed = A velocidade extra de um Corredor.
field-strongman_range = O que um Fortalhaço soma a um lançamento.
field-lucky_item_seconds = De quanto em quanto tempo um Sortudo recebe um item.
field-cook_condiment_bonus = O Tempero de um Mestre multiplica os pontos do prato por isto, em vez do normal.
field-cook_hot_pot_kinds = Quantas variedades contam na caldeirada de um Mestre.
field-technician = O que os itens fazem a um Técnico.

field-easy = Sol joga com estes valores na partida da Oficina.
field-normal = Vulcano joga com estes valores na partida da Oficina.
field-hard = Neptuno e Minerva jogam com estes valores na partida da Oficina.
field-reaction_seconds = A pausa de um bot após cada coisa que faz com as mãos.
field-deliberation_seconds = Após um prato, quanto tempo anda às voltas antes de escolher o seguinte.
field-pot_margin_seconds = Tenta voltar à panela este tempo antes de ela queimar.
field-respect_seconds = Não mexe no que outro pousou há menos do que este tempo.
field-bots-dishes = Quantos pratos dois bots preparam ao mesmo tempo.
field-bots-stoves = Quantos fogões dois bots usam ao mesmo tempo.
field-spare_dishes = Sem pedidos que valham a pena, adianta trabalho até ter estes pratos prontos.
field-whim_percent = Em quantos por cento pode avaliar mal um pedido, para não correrem todos ao mesmo.
field-lays_traps = Se põe armadilhas.
field-raids = Se leva as panelas e os pratos desprotegidos dos rivais.
field-alert = Se se desvia de um perigo mesmo durante uma pausa.
field-dashes = Se usa o dash, quando as regras da casa o permitem.

field-size = Cada lado da areia.
field-classic = O jogo por turnos.
field-spectacle = O jogo em tempo real, que os bots jogam aqui.
field-reach = Até onde o gladiador golpeia, e de que distância pode ser derrubado.
field-rounds = Quantas rondas há.
field-attack_chance = A probabilidade, de 0 a 1, de ele atacar numa ronda.
field-countdown_seconds = O tempo que os jogadores têm para escolher um lugar.
field-reveal_seconds = Durante quanto tempo se mostra o resultado.
field-extra_gladiators = Quantos gladiadores a mais se escondem. Têm o mesmo humor, e as pistas indicam um de cada vez.
field-prowl_distance = Quanto ele anda sob a areia durante a contagem. As pistas seguem-no.
field-gazes_lie = Se os espectadores apontam para o lado oposto da areia.
field-lion_speed = A velocidade a que o leão persegue quem vai à frente. A 0, não há leão.
field-lion_cost = A fama que uma dentada custa.
field-lion_rest_seconds = Quanto tempo o leão descansa após uma dentada.
field-fire_share = Que parte do caminho até ao centro o fogo percorre. Quem acabar nele morre.
field-spectacle-speed = A velocidade a que um jogador corre.
field-shoulders = A distância mínima entre dois jogadores.
field-shove_distance = Um empurrão é um arranque desta distância, e atira outro tanto quem apanhar.
field-shove_every_seconds = Quanto falta para um jogador poder empurrar de novo.
field-dust_puffs = Quantas nuvens de poeira sobem por ronda.
field-dust_first_error = A que distância dele pode estar a primeira nuvem, em cada eixo.
field-dust_last_error = A que distância dele pode estar a última nuvem.
field-dust_lie_chance = A probabilidade, de 0 a 1, de uma nuvem surgir em qualquer lado.
field-gazes = Quantos espectadores apontam para ele.
field-gaze_error = A que distância dele podem apontar.
field-noises = Quantos rugidos e roncos se ouvem.
field-noise_truth_chance = A probabilidade, de 0 a 1, de um ruído ser fiel ao humor dele.
field-daring_bands = Quantos anéis há fora do alcance dele. Um sobrevivente ganha 1 de fama por cada anel dentro do qual estiver.
field-daring_band_width = A largura de cada anel.
field-death_cost = A fama que uma morte custa.
field-kill_favour = A fama por o derrubar enquanto descansa.
field-help_favour = A fama por estar ao alcance quando outro o derruba.
field-last_round_times = Quantas vezes conta a última ronda.
field-bot_memory = Quantas das últimas pistas um bot usa para calcular onde ele está.
field-bot_reaction_seconds = De quanto em quanto tempo um bot normal volta a pensar.

field-base_health = A vida de cada base. Se ela cair, perde-se o duelo.
field-max_characters = Quantas faixas tem cada lado.
field-object_slots = Quantos objetos cada lado pode ter em jogo.
field-motivation_per_turn = A motivação com que um turno começa. Nunca se acumula.
field-base_damage_percent = A percentagem de um golpe que uma base sofre.
field-base_loss_per_fall = A vida que uma base perde quando um dos seus personagens cai.
field-repeat_cost = Quanto um poder custa a mais por cada vez que o seu personagem já o usou nesse turno.
field-move_cost = A motivação que custa mudar de faixa.
field-resolution = `sequential`, ou `simultaneous`, em que ambos planeiam em segredo.
field-peaceful_first_turn = Se é proibido atacar no primeiro turno de cada um.
field-turn_limit = Após estes turnos, somando os dois jogadores, há empate.
field-deck_size = Quantas cartas tem um baralho, sem contar os locais. No máximo, metade são personagens.
field-max_copies = Quantas cópias de uma carta pode ter um baralho.
field-allow_divine = Se os baralhos podem ter cartas Divinas.
field-allow_flagged = Se os baralhos podem ter cartas inacabadas ou a rever.
field-places_per_player = Quantos locais tem um baralho.
field-shared_places = Quantos locais se sorteiam entre os dos dois baralhos.
field-opening_hand = Com quantas cartas começa um jogador.
field-second_player_cards = Com quantas a mais começa o segundo jogador.
field-draw_per_turn = Quantas cartas se tiram por turno.
field-hand_limit = Uma carta tirada além deste número perde-se.
field-starting_charisma = O carisma com que um jogador começa.
field-second_player_charisma = Com quanto a mais começa o segundo jogador.
field-charisma_per_turn = O carisma que cada turno traz.
field-charisma_cap = O máximo de carisma que se pode guardar.
field-charisma_by_rarity = O carisma por derrotar uma carta Comum, Rara, Épica e Divina.
field-summon_cost_by_rarity = O carisma que custa invocar, por raridade, se a carta não tiver custo próprio.

field-kitchen_seconds = Quanto dura a cozinha de um Festival.
field-dishes_per_card = Quantos pratos valem uma carta para o duelo, arredondando para cima.
field-most_dish_cards = O máximo dessas cartas que uma equipa leva.
field-dish_cards = A carta em que um prato se torna, segundo a sua pontuação mínima.
field-duel = As opções que diferem das dos outros duelos.
field-turn_seconds = O tempo de um turno de duelo.
field-duel_seconds = Passado este tempo, o duelo acaba assim que ambos tiverem jogado os mesmos turnos.
field-kitchen_laurels = Louros por cada equipa superada na cozinha.
field-duel_laurels = Louros por vencer um duelo.
field-arena_laurels = Louros por cada equipa superada na arena.
field-favour_per_laurel = Quanta fama vale mais um louro na arena. A 0, não vale nenhum.
field-lengths = Cada duração à escolha, em minutos, e quantas provas tem, contando a final.
field-short_handed_percent = Quanto um lado ganha a mais por prato, por cada chef que tenha a menos do que o maior.
field-most_bet = O máximo de louros que uma pessoa pode apostar num duelo.
field-betting_turns = As apostas fecham ao fim deste número de turnos.
field-final_laurels = Os louros da final por equipa superada, por cada prova anterior. Sobem se o segundo classificado precisar de mais.
field-most_final_helmets = O máximo de capacetes que uma equipa recebe na final por ir atrás ou, com duas equipas, por ir à frente.
field-events = As provas entre as quais a última equipa escolhe.
field-last_place_percent = A percentagem dos pontos de um prato que a última equipa ganha.
field-event-kind = O jogo em que se disputa.
field-event-sides = Quem joga contra quem. `Alliances` é para uma cozinha, `Challenge` para um duelo e `Champions` para a arena.
field-event-talent = O talento que todos os cozinheiros têm na sua cozinha.
field-event-twists = Os identificadores das surpresas das suas rondas. Sem este campo, todas.
field-event-last_place_percent = { field-last_place_percent }
field-event-duel = { field-duel }
field-helmets = Quantas mortes na arena não custam nada a quem venceu um duelo.

field-recipes-ingredients = Os ids do que as bancas dão.
field-recipes-intermediates = O que se cozinha a caminho de um prato e nunca é pedido.
field-recipes-dishes = O que pode ser pedido.
field-recipes-hot_pot = O que um fogão faz quando tem garum (um Tempero) junto com a comida.
field-intermediate-id = O desenho vem de `assets/sprites/food/ID.svg`, e o nome de `food-ID`.
field-intermediate-from = De 1 a 8 outros alimentos. Não pode haver duas receitas com os mesmos.
field-intermediate-cook_seconds = Quanto tempo cozinha.
field-intermediate-board = Se é picado numa tábua, em vez de ir ao fogão. O tempo é então o de um só chef.
field-dish-id = { field-intermediate-id }
field-dish-from = { field-intermediate-from }
field-dish-cook_seconds = { field-intermediate-cook_seconds }
field-dish-score = Os pontos que vale um pedido deste prato.
field-dish-order_seconds = Quanto tempo o pedido fica em aberto.
field-dish-board = { field-intermediate-board }
field-hot_pot-from = Os ingredientes que contam.
field-hot_pot-points_per_kind = Com k variedades, vale isto × k × (1 + k / doubled_at).
field-hot_pot-doubled_at = Com estas variedades, cada uma vale o dobro.
field-hot_pot-fewest_kinds = Com menos variedades, sai uma mixórdia.
field-hot_pot-most_kinds = Mais variedades só contam para um Mestre.
field-hot_pot-cook_seconds = { field-intermediate-cook_seconds }
field-hot_pot-order_seconds = { field-dish-order_seconds }
field-hot_pot-orders_from = Só é pedida depois de passar esta fração da partida, de 0 a 1.

field-map-menu = Os pratos pedidos, que podem incluir `hot_pot`. Se faltar, todos os que o mapa permite cozinhar.
field-map-party = Se há regras da casa e visão sem limites. Se faltar, nenhuma das duas.
field-map-sight_limits = Se os chefs só veem o que está perto. Se faltar, o contrário de `party`.
field-map-tips = Se os pedidos servidos por ordem dão gorjeta, e um pedido expirado custa pontos.
field-map-stars = As pontuações para uma, duas e três estrelas, conforme o número de chefs de uma equipa sozinha.
field-map-pace = Os valores de `pace` da cozinha que aqui são diferentes.
field-map-house_rules = Os valores de `house_rules` da cozinha que aqui são diferentes.
field-map-item_weights = Os valores de `weights` dos itens que aqui são diferentes.
field-map-legend = O que significa cada símbolo da grelha. Uma banca sem ingredientes dá tudo o que o menu pede.
field-map-grid = As linhas do desenho, de 4 a 128 casas de lado. Aceita tantas equipas quantas tiverem um início.
field-map-mechanics = Os valores dos mecanismos que neste mapa são diferentes.
field-map-phase_seconds = Quanto dura cada fase. Uma entrada `Phased` da legenda dá uma casa para cada uma.
field-map-phases_repeat = Se a primeira fase se segue à última. Senão, a última mantém-se.
field-map-look = O estilo em que é desenhado. Se faltar, o habitual, com ornamentos.
field-map-scenery = O que rodeia a cozinha, sem efeito no jogo.
field-scenery-show = O nome da peça, tal como está em `looks.ron`.
field-scenery-at = A coluna e a linha da casa em cuja borda inferior assenta. Pode ficar entre casas, ou até 4 fora do mapa.
field-scenery-repeat = Quantas ficam lado a lado, para a direita e para baixo.
field-scenery-mirrored = Se fica virada para o outro lado.
field-looks-usual = O estilo de um mapa que não indica nenhum.
field-looks-looks = Cada estilo, pelo id que os mapas lhe dão.
field-looks-scenery = Cada peça de cenário, pelo nome do seu desenho.
field-look-floors = Os desenhos do chão, espalhados por igual.
field-look-wall = O desenho da face de uma parede.
field-look-wall_top = O desenho do topo de uma parede.
field-look-water = O desenho da água. As suas doze margens tiram dele o nome.
field-look-floor_colour = A cor do chão numa planta.
field-look-wall_colour = A cor das paredes numa planta.
field-prop-width = A sua largura em casas. A altura resulta do desenho.
field-prop-layer = À frente de que é desenhada.
field-prop-motion = Como se move.
field-prop-alternate = Outro desenho, que alterna com o seu.
field-prop-glow = Um desenho da luz que lança no chão.
field-prop-colour = A sua cor numa planta, se lá aparecer.
field-pack-id = O que o distingue dos outros pacotes: letras, algarismos, `_`, `-` e `.`. Instalar um pacote substitui o que tiver o seu id.
field-pack-name = O que os jogadores veem.
field-pack-version = Aparece junto do nome.
field-pack-author = Quem o fez.
field-pack-description = Uma ou duas linhas sobre ele.

field-set-tags = Etiquetas.
field-set-alterations = Alterações.
field-set-spells = Poderes que várias cartas partilham.
field-set-cards = Cartas.
field-card-id = O seu nome nos outros ficheiros.
field-card-name = O que os jogadores veem. Se faltar, o id.
field-card-type = Que tipo de carta é.
field-card-rarity = Decide quanto a carta custa e rende em carisma.
field-card-description = Uma frase com graça. O texto do que a carta faz é gerado por si só.
field-card-image = Um PNG, JPEG ou SVG na pasta de dados. Se faltar, `assets/sprites/card/ID.*`, ou então a imagem do seu tipo. Nunca se acede a um URL.
field-card-properties = Os números próprios de um personagem.
field-properties-health = Quanto dano aguenta.
field-card-summon_cost = Em carisma, para um personagem ou objeto. Se faltar, decide a raridade.
field-card-motivation_cost = Se faltar, uma ação ou um evento custa o mesmo que o seu poder.
field-card-event_duration = Quanto tempo um evento fica em jogo.
field-card-turns = Num evento temporário, quantos mais turnos do dono.
field-card-tags = As regras delas são também da carta.
field-card-passive_effect = Regras que atuam enquanto está em jogo.
field-card-spells = Poderes partilhados, pelo id, ou próprios. Uma ação ou um evento usa o seu único poder ao ser jogado.
field-card-triggers = O que faz sozinha em certos momentos.
field-card-settings = As opções do duelo que altera enquanto está em jogo.
field-card-work_in_progress = Não está acabada, e fica fora dos baralhos.
field-card-needs_rework = Precisa de mais trabalho, e fica fora dos baralhos.
field-card-notes = Texto para os seus autores, sem efeito no jogo. Uma importação guarda aqui o que não tem sentido no jogo.
field-rule-rule = Uma regra, quando há mais a dizer junto dela.
field-rule-alteration = O que o seu `applyAlteration` aplica.
field-change-setting = A opção.
field-change-by = O que se lhe soma, que pode ser negativo.
field-change-side = De quem é a opção que muda. Se faltar, dos dois lados.
field-spell-id = O seu nome nas cartas. Só um poder partilhado precisa de um.
field-spell-name = Se faltar, o nome da carta.
field-spell-description = Uma frase com graça.
field-spell-cost = Em motivação, ou `X`, que quem o usa escolhe de 1 a 100. Se faltar, nada.
field-spell-range_min = A distância mínima do alvo. Se faltar, qualquer uma.
field-spell-range_max = A distância máxima do alvo. Se faltar, qualquer uma.
field-spell-once_per_turn = Se só pode ser usado uma vez por turno.
field-spell-target = Quem atinge. Se faltar, um rival ao acaso, ou um aliado ao acaso se só curar e reforçar.
field-spell-tag = Exclui quem não tiver esta etiqueta.
field-spell-is_value_percentage = Torna todos os valores em percentagens.
field-spell-effects = O que faz, por ordem.
field-trigger-on = O momento em que dispara.
field-trigger-name = { field-spell-name }
field-trigger-target = Quem atinge. Ninguém escolhe, mas um golpe tem um `Attacker`.
field-trigger-tag = { field-spell-tag }
field-trigger-is_value_percentage = { field-spell-is_value_percentage }
field-trigger-effects = { field-spell-effects }
field-effect-do = O que acontece.
field-effect-target = Se faltar, os alvos do próprio poder.
field-effect-tag = Exclui quem não tiver esta etiqueta. Sozinha, significa todos os que a têm.
field-effect-chance = Em percentagem, sorteada para cada alvo.
field-effect-if = Uma condição, testada para cada alvo.
field-effect-per_x = Multiplica o valor por X.
field-alteration-name = O seu nome nas regras e nos poderes. O ícone é `assets/sprites/alteration/NAME.svg`.
field-alteration-description = Uma frase com graça.
field-alteration-type = Um poder que só aplica reforços aponta aos aliados.
field-alteration-duration = Em turnos do portador. Se faltar, não acaba.
field-alteration-stackable = Se outra dose se soma à primeira.
field-alteration-unique_effect = Se só um personagem de cada lado a pode ter.
field-alteration-effect = O que faz ao portador, uma vez por dose.
field-tag-name = O seu nome nas cartas e nas regras.
field-tag-rules = As regras de todas as cartas com a etiqueta.
field-deck-name = O que os jogadores veem.
field-deck-description = Uma frase sobre como se joga.
field-deck-cards = Cada carta, com o seu número de cópias.
field-deck-places = Os seus locais.

## Settings

title-settings = Opções
title-lessons = Como jogar
title-new-here = Primeira vez?
title-crashed = Desculpa: da última vez, o jogo parou com um erro. O relatório está em { $file }
title-unsaved = Alterações por guardar
options-general = Geral
options-sound = Som
options-comfort = Conforto
options-kitchen = Cozinha
options-controls = Controlos
option-language = Idioma
option-language-help = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo.
option-full_screen = Ecrã inteiro
option-full_screen-help = Ocupa todo o monitor.
option-vsync = Sincr. vertical
option-vsync-help = Evita cortes na imagem. Sem ela, os botões respondem um pouco mais cedo.
option-scale = Escala da interface
option-scale-help = Abaixo de 100%, tudo encolhe, para uma televisão que corte as margens. Acima, crescem os menus e as indicações junto de cada chef.
option-volume = Volume
option-volume-help = Tudo o que se ouve também se vê, por isso podes jogar em silêncio.
option-music = Música
option-music-help = Cada prova tem a sua música, que acelera perto do fim.
option-effects = Efeitos e público
option-effects-help = Panelas, lançamentos, cartas e o público.
option-rumble = Vibração
option-rumble-help = O gamepad vibra quando algo acontece ao seu jogador.
option-reduced_motion = Menos movimento
option-reduced_motion-help = Nada salta, balança ou treme, a não ser que o jogo precise.
option-shake = Tremer a imagem
option-shake-help = A cozinha treme quando algo rebenta debaixo dos pés.
option-colour_blind = Cores para daltónicos
option-colour_blind-help = O que está bom ou pronto passa de verde a azul. As equipas têm sempre as suas formas.
option-dead_zone = Zona morta
option-dead_zone-help = Aumenta-a se um chef andar com o analógico em repouso.
option-assist = Modo de ajuda
option-assist-help = Os pedidos e a comida no chão duram o dobro, e as panelas nunca queimam. Vale a partir da próxima partida.
option-handicap = Pontos de { $team }
option-handicap-help = O que esta equipa ganha por prato. Dá mais aos principiantes. Vale a partir da próxima partida.
option-percent = { $percent }%
option-system-language = Sistema ({ $language })
options-no-font = Não foi encontrada nenhuma fonte chinesa, por isso o jogo fica em inglês. Instala Noto Sans CJK ou WenQuanYi e reinicia-o.
options-unreadable = Não foi possível ler as tuas opções, por isso ficam como estão e nenhuma mudança é guardada. { $fault }
options-unsaved = Não foi possível guardar as tuas opções: { $cause }
binding-up = Cima
binding-down = Baixo
binding-left = Esquerda
binding-right = Direita
binding-grab = Pegar / pôr
binding-cook = Acender / atirar
binding-item = Item
binding-dash = Dash
binding-point = Pedir um prato
binding-back = Voltar
binding-help = Escolhe um botão e prime a nova tecla. Se ela já estiver em uso, as duas trocam. Cada gamepad tem os seus botões: prime um para os ver.
binding-reset = Repor tudo
binding-invert-vertical = Inverter cima / baixo
binding-invert-horizontal = Inverter esq. / dir.
binding-press-key = Prime a tecla para “{ $action }”
binding-press-button = Prime o botão do gamepad para “{ $action }”
binding-wait = Espera { $seconds } s para deixar como está.
lobby-assisted = Modo de ajuda

## Lessons

to-lessons = Voltar às lições
lessons-heading = Como jogar
lessons-kitchen = Cozinha dois pratos, atira um tomate e usa um item. Leva três minutos.
lessons-duel = Joga um duelo curto contra um rival manso, com um conselho a cada passo.
lessons-arena = Tudo o que há para saber cabe num cartão.
lessons-start = Ensina-me
lessons-read = Ler
lesson-skip = Saltar este passo
lesson-step = { $step } de { $steps }
lesson-done = O imperador está contente!
lesson-done-help = É só isto. O resto é gritar com os amigos.
lesson-play = Jogar a sério
lesson-again = Outra vez
lesson-wrong-pot = Mistura errada! Segura Pegar junto ao fogão para o esvaziar.
lesson-wrong-pile = Há algo no fogão que não entra neste prato. Tira-o de lá.
lesson-wrong-hands = Isso não te serve. Deita-o no lixo.

lesson-move = Boas-vindas à cozinha do imperador! Anda até ao anel dourado.
lesson-take = O pedido lá em cima é ovo com tomate. Pega num tomate da banca.
lesson-load = Leva-o até ao fogão e põe-no lá.
lesson-add = Agora vai buscar um ovo e põe-no no mesmo fogão.
lesson-light = De mãos vazias, acende o fogão.
lesson-collect = Quando estiver pronto, tira o prato. Numa partida a sério, queima se demorares!
lesson-serve = Leva-o ao imperador e serve-o.
lesson-throw = Andar é lento. Pega num tomate, vira-te de longe para o fogão e atira.
lesson-ketchup = A batata frita leva ketchup, que é um tomate cozinhado sozinho. Acende o fogão.
lesson-fries = Tira o ketchup, volta a pô-lo no fogão com uma batata e acende.
lesson-serve-again = Serve a batata frita quando estiver pronta. Receitas mais longas rendem mais.
lesson-item = Os itens aparecem no chão. Vai até este e pega nele.
lesson-use = Usa-o e corre! Outros itens são armadilhas para os rivais.

lesson-summon = Derruba a base rival para vencer. Primeiro, escolhe um personagem da tua mão e uma faixa para ele. Isso custa carisma.
lesson-inspect = Examina qualquer carta para ler tudo o que faz. Experimenta.
lesson-end-turn = Ninguém ataca no primeiro turno. Termina o teu.
lesson-watch = Vê o que acontece. Já vem o teu turno.
lesson-cast = Escolhe o teu personagem e um dos seus poderes. Os poderes custam motivação, que se renova a cada turno.
lesson-action = As ações jogam-se diretamente da mão. Joga uma, como a Sopa Quente.
lesson-win = Sem personagens no caminho, os teus golpes atingem a base. Acaba com ela!

help-arena-hide = O gladiador esconde-se debaixo da areia. Escolhe onde ficar.
help-arena-attack = Se ele atacar, caem todos os que estiverem ao alcance. No Espetáculo, escapar por pouco dá fama.
help-arena-rest = Se ele descansar, quem estiver ao alcance derruba-o, e é assim que se vence.
help-arena-dust = No Espetáculo, a poeira e os dedos do público revelam onde ele está. As últimas pistas são as melhores.
help-arena-noise = Se ruge, vai atacar; se ronca, descansa. Normalmente.
help-arena-shove = No Espetáculo, qualquer botão empurra. Os teus amigos vão compreender.

## Cards

card-raw_recruit = Recruta Novato
card-raw_recruit-about = Alistou-se para conhecer o mundo.
spell-raw_recruit-2 = Carga
card-shield_bearer = Escudeiro
card-shield_bearer-about = Nunca ninguém lhe viu a cara, nem pediu.
spell-shield_bearer-1 = Empurrão
spell-shield_bearer-2 = Cobertura
card-pilum_thrower = Lançador de Pilo
card-pilum_thrower-about = Tem um só dardo, e muito que andar.
spell-pilum_thrower-1 = Tiro Longo
spell-pilum_thrower-2 = Espetadela
card-slinger = Fundibulário Balear
card-slinger-about = Escreve um palavrão em cada pedra.
spell-slinger-1 = Pedrada
spell-slinger-2 = Granizo
card-field_surgeon = Cirurgião Militar
card-field_surgeon-about = Isto vai doer-te muito mais a ti do que a ele.
spell-field_surgeon-1 = Serrote
spell-field_surgeon-2 = Sutura
card-trumpeter = Corneteiro Zeloso
card-trumpeter-about = Só sabe uma música, e quer dizer “a pé”.
spell-trumpeter-2 = Fanfarra
card-standard_bearer = Porta-Estandarte
card-standard_bearer-about = Sempre quis um cargo de alto nível.
spell-standard_bearer-2 = Reagrupar
card-centurion = Centurião Rouco
card-centurion-about = Comanda oitenta homens, e está farto de explicar porquê.
spell-centurion-1 = Vara de Videira
spell-centurion-2 = Berro
card-old_veteran = Velho Veterano
card-old_veteran-about = Prometeram-lhe uma quinta há quatro imperadores.
spell-old_veteran-1 = Manha Velha
spell-old_veteran-2 = No Meu Tempo
card-retiarius = Reciário Azarado
card-retiarius-about = Havias de ver o tamanho do que fugiu.
spell-retiarius-1 = Tridente
spell-retiarius-2 = Rede
card-murmillo = Mirmilão
card-murmillo-about = Não vê quase nada, e acha isso um descanso.
spell-murmillo-1 = Escudada
spell-murmillo-2 = Resguardo
card-gladiatrix = Aquília Entediada
card-gladiatrix-about = Já houve nódoas que lhe deram mais luta.
spell-gladiatrix-1 = Um, Dois
spell-gladiatrix-2 = Resposta
card-maximus_minimus = Maximus Minimus
card-maximus_minimus-about = Invicto: os golpes passam-lhe por cima.
spell-maximus_minimus-1 = Golpe Largo
spell-maximus_minimus-2 = Rodopio
card-guard_goose = Ganso de Guarda
card-guard_goose-about = Salvou Roma uma vez, e fala disso todos os dias.
spell-guard_goose-1 = Bicada
spell-guard_goose-2 = Grasnido
card-tragic_poet = Poeta Trágico
card-tragic_poet-about = A partir do canto dezanove é que aquilo anima.
spell-tragic_poet-2 = Ode Sem Fim
card-cutpurse = Carteirista
card-cutpurse-about = Defende a redistribuição da riqueza, a começar pela tua.
spell-cutpurse-1 = Assalto
spell-cutpurse-2 = Mão Leve
card-little_owl = Mocho-Galego
card-little_owl-about = Representa a sabedoria. Representa muito bem.
spell-little_owl-1 = Voo Picado
spell-little_owl-2 = Pio
card-grave_robber = Ladrão de Túmulos
card-grave_robber-about = Prefere o termo “arqueólogo precoce”.
spell-grave_robber-1 = Pazada
spell-grave_robber-2 = Pó de Cova
card-poisoner = Avó Locusta
card-poisoner-about = Estás tão magrinho. Come mais um.
spell-poisoner-1 = Docinho
card-night_watchman = Guarda-Noturno
card-night_watchman-about = Ainda não houve incêndio que lhe tirasse o sono.
spell-night_watchman-1 = Lanterna
spell-night_watchman-2 = Cassetete
card-tavern_keeper = Taberneiro
card-tavern_keeper-about = Batizava o vinho antes de haver cristãos.
spell-tavern_keeper-1 = Rua!
spell-tavern_keeper-2 = Paga a Casa
card-hired_knife = Sicário
card-hired_knife-about = Pergunte pelo desconto para senadores.
spell-hired_knife-1 = À Traição
spell-hired_knife-2 = Despachar
card-oracle = Oráculo Vago
card-oracle-about = Vai cair um grande império. Prefere não dizer qual.
spell-oracle-1 = Desgraça
spell-oracle-2 = Presságio
card-street_cat = Gato de Rua
card-street_cat-about = É o dono do Fórum. Empresta-o ao Senado.
spell-street_cat-1 = Arranhão
spell-street_cat-2 = Emboscada
card-sacred_chicken = Galinha Sagrada
card-sacred_chicken-about = Decide a política externa conforme o apetite.
spell-sacred_chicken-2 = Mau Agouro
card-beast_tamer = Domador de Feras
card-beast_tamer-about = Eles só querem brincar.
spell-beast_tamer-1 = Chicote
spell-beast_tamer-2 = Cadeira
card-wild_boar = Javali
card-wild_boar-about = Tem dois estados: furioso e assado.
spell-wild_boar-1 = Investida
spell-wild_boar-2 = Razia
card-fat_dormouse = Arganaz Gordo
card-fat_dormouse-about = Acha que o mel é um presente.
spell-fat_dormouse-1 = Mordiscar
spell-fat_dormouse-2 = Soneca
card-pampered_eel = Enguia Mimada
card-pampered_eel-about = Tem brincos melhores do que a imperatriz.
spell-pampered_eel-1 = Trinca
spell-pampered_eel-2 = Serpentear
card-lazy_lion = Leão Preguiçoso
card-lazy_lion-about = Rei dos animais, por herança.
spell-lazy_lion-1 = Salto
spell-lazy_lion-2 = Patada
card-she_wolf = Loba Exausta
card-she_wolf-about = Gémeos. Ninguém lhe disse que eram gémeos.
spell-she_wolf-2 = Mordidela
card-crocodile = Crocodilo Choroso
card-crocodile-about = Fica de rastos, todas as vezes.
spell-crocodile-1 = Giro Mortal
spell-crocodile-2 = Lágrimas
card-dancing_bear = Urso Bailarino
card-dancing_bear-about = Estudou tragédia para fazer esta figura.
spell-dancing_bear-2 = Pirueta
card-war_elephant = Elefante de Guerra
card-war_elephant-about = Atravessou os Alpes, e está de trombas desde então.
spell-war_elephant-2 = Atropelo
card-palace_cook = Chef do Palácio
card-palace_cook-about = Quatro equipas, um imperador e sempre fogões a menos.
spell-palace_cook-1 = Concha
spell-palace_cook-2 = Caldo
card-food_taster = Provador
card-food_taster-about = A vaga acaba de abrir outra vez.
spell-food_taster-2 = Cuspidela
card-baker = Padeiro Robusto
card-baker-about = Trata do pão. O circo é noutro balcão.
spell-baker-1 = Pá Quente
spell-baker-2 = Amassar
card-wine_steward = Escanção
card-wine_steward-about = Deteta notas de chumbo, com final prolongado.
spell-wine_steward-1 = Saca-Rolhas
spell-wine_steward-2 = Atestar
card-garum_merchant = Vendedor de Garum
card-garum_merchant-about = O cheiro chega na véspera.
spell-garum_merchant-1 = Amostra Grátis
spell-garum_merchant-2 = Destapar
card-glutton = Lúculo, o Largo
card-glutton-about = Tecnicamente, está entre refeições.
spell-glutton-1 = Dentada
spell-glutton-2 = Petisco
card-tax_collector = Fiscal de Impostos
card-tax_collector-about = Uma das duas certezas deste duelo.
spell-tax_collector-2 = Penhora
card-scribe = Escriba Estagiário
card-scribe-about = Pagam-lhe em experiência. Já experimentou a fome.
spell-scribe-1 = Corte de Papel
spell-scribe-2 = Tinta Rubra
card-lictor = Lictor Sisudo
card-lictor-about = O teu nome não está no pergaminho.
spell-lictor-2 = Vergastada
card-augur = Áugure Míope
card-augur-about = Era um bom presságio, ou então um pombo.
spell-augur-1 = Ave Rasante
spell-augur-2 = Bom Agouro
card-windy_senator = Senador Tagarela
card-windy_senator-about = E, já agora, Cartago.
spell-windy_senator-1 = Sermão
spell-windy_senator-2 = Obstrução
card-flame_keeper = Guardiã da Chama
card-flame_keeper-about = Trinta anos, e nem uma noite de folga.
spell-flame_keeper-1 = Fogo Sagrado
spell-flame_keeper-2 = Indulto
card-money_lender = Agiota
card-money_lender-about = Teu amigo, a quarenta e oito por cento.
spell-money_lender-1 = Hipoteca
spell-money_lender-2 = Juros
card-consul_horse = Cônsul Incitatus
card-consul_horse-about = O único que admite ser uma cavalgadura.
spell-consul_horse-1 = Coice
spell-consul_horse-2 = Veto
card-cleopatra = Cleópatra
card-cleopatra-about = Entregue enrolada. Montagem não incluída.
spell-cleopatra-1 = Áspide
spell-cleopatra-2 = Olhar Gélido
card-emperor = O Imperador
card-emperor-about = É deus desde terça-feira.
spell-emperor-1 = Desagrado
card-jupiter = Júpiter
card-jupiter-about = Ia só a passar, disfarçado de cisne.
spell-jupiter-1 = Fulminar
card-bacchus = Baco
card-bacchus-about = Em alguma província já é hora do vinho.
spell-bacchus-1 = Rolha
card-leftovers = Sobras
card-leftovers-about = O imperador só deu uma dentadinha.
card-flying_dinner = Jantar Voador
card-flying_dinner-about = Entrega incluída.
card-chefs_special = Especial do Chef
card-chefs_special-about = É melhor não perguntar o que tem de especial.
card-daily_bread = Pão de Cada Dia
card-daily_bread-about = Circo vendido à parte.
card-rude_surprise = Bela Surpresa
card-rude_surprise-about = Cuidado com o chão.
card-piggy_bank = Porquinho
card-piggy_bank-about = Quebrar em caso de golpe de Estado.
card-night_lamp = Lamparina
card-night_lamp-about = Para queimar as pestanas.
card-chew_toy = Brinquedo de Roer
card-chew_toy-about = Vinha com gente dentro.
card-city_wall = Muralha
card-city_wall-about = Proibido saltar. É a sério, Remo.
card-battering_ram = Aríete
card-battering_ram-about = Ó de casa!
card-whetstone = Pedra de Amolar
card-whetstone-about = Para argumentos mais incisivos.
card-medicine_chest = Caixa de Mezinhas
card-medicine_chest-about = É quase tudo couve.
card-lucky_amulet = Amuleto da Sorte
card-lucky_amulet-about = Nenhum dos falecidos donos se queixou.
card-beehive = Colmeia
card-beehive-about = Quarenta mil voluntárias.
card-secret_sauce = Molho Secreto
card-secret_sauce-about = O segredo é peixe.
card-tiger_sandals = Sandálias de Tigre
card-tiger_sandals-about = Nenhum tigre foi consultado.
card-eagle_standard = Águia da Legião
card-eagle_standard-about = Se a encontrar, devolva à Nona.
card-lead_pipes = Canos de Chumbo
card-lead_pipes-about = Um presente para os vizinhos. Adoça a água.
card-ballista = Balista
card-ballista-about = Virar este lado para os gauleses.
card-bronze_mirror = Espelho de Bronze
card-bronze_mirror-about = Já olhaste bem para ti?
card-war_drum = Tambor de Guerra
card-war_drum-about = Vira o tambor e toca o mesmo.
card-muscle_cuirass = Couraça Musculada
card-muscle_cuirass-about = Imagem meramente ilustrativa.
card-golden_laurel = Louros de Ouro
card-golden_laurel-about = Não dormir sobre eles. Não pôr no feijão.
card-stampede = Debandada
card-stampede-about = Alguém deixou o portão aberto.
card-ides_of_march = Idos de Março
card-ides_of_march-about = Um bom dia para trabalhar em casa.
card-mutiny = Motim
card-mutiny-about = Os homens têm umas sugestões.
card-vesuvius = Vesúvio
card-vesuvius-about = Vista deslumbrante. Vende-se com urgência.
card-grand_feast = Grande Banquete
card-grand_feast-about = O rato recheado é de comer e chorar por mais.
card-bad_oysters = Ostras Estragadas
card-bad_oysters-about = Fresquinhas da Britânia, vindas de mula.
card-rain_of_frogs = Chuva de Rãs
card-rain_of_frogs-about = Abertas para a tarde, com salamandras dispersas.
card-eclipse = Eclipse
card-eclipse-about = Os áugures dizem que iam mesmo avisar.
card-pax_romana = Pax Romana
card-pax_romana-about = Paz, a bem ou a mal.
card-chariot_race = Corrida de Bigas
card-chariot_race-about = Toda a gente vem pelas curvas.
card-saturnalia = Saturnais
card-saturnalia-about = Há chapéus para todos.
card-grain_fleet = Frota do Trigo
card-grain_fleet-about = Atrasada, húmida, e o grande amor de Roma.
card-inflation = Inflação
card-inflation-about = As moedas agora podem conter vestígios de prata.
card-triumph = Triunfo
card-triumph-about = Lembra-te de que és mortal, e acena.
card-golden_age = Idade de Ouro
card-golden_age-about = Já há quem diga que antigamente é que era bom.
card-rotten_tomato = Tomate Podre
card-rotten_tomato-about = Chegou quinze séculos adiantado, e nota-se.
card-hot_soup = Sopa Quente
card-hot_soup-about = Servida do terceiro andar.
card-suspicious_mushrooms = Cogumelo Suspeito
card-suspicious_mushrooms-about = O último imperador que os provou nunca se queixou.
card-olive_oil = Azeite Derramado
card-olive_oil-about = Extra virgem, extra escorregadio.
card-stale_loaf = Pão Duro
card-stale_loaf-about = Cozido no tempo da República.
card-second_breakfast = Segundo Almoço
card-second_breakfast-about = A refeição mais importante da hora.
card-bandage = Sanguessuga e Gaze
card-bandage-about = O melhor da medicina moderna.
card-pep_talk = Palavra de Ânimo
card-pep_talk-about = Amigos, romanos e quem mais tiver aparecido.
card-gossip = Mexerico
card-gossip-about = Eu não te disse nada.
card-bribe = Lembrancinha
card-bribe-about = Entre amigos. Amigos com cargos.
card-all_roads = Todos os Caminhos
card-all_roads-about = A algum lado hão de ir dar.
card-last_orders = Última Rodada
card-last_orders-about = É só mais uma ânfora.
card-reveille = Alvorada
card-reveille-about = O galo tem cargo vitalício.
card-off_the_leash = À Solta
card-off_the_leash-about = Ele nunca tinha feito isto.
card-volley = Chuva de Flechas
card-volley-about = A quem possa interessar.
card-pocket_sand = Areia nos Olhos
card-pocket_sand-about = Cortesia da arena.
card-stab_in_the_dark = Facada às Cegas
card-stab_in_the_dark-about = Alguém disse “ai”. Já é um começo.
card-forced_march = Marcha Forçada
card-forced_march-about = É já ali. Faltam só vinte milhas.
card-sponge_stick = Esponja no Pau
card-sponge_stick-about = É de uso comum. Não perguntes para quê.
card-duck_and_cover = Todos ao Chão
card-duck_and_cover-about = O seguro morreu de velho, e com reforma.
card-cast_die = Sorte Lançada
card-cast_die-about = Melhor de três?
card-testudo = Tartaruga
card-testudo-about = Devagar se vai ao longe, e inteiro.
card-siesta = Sesta
card-siesta-about = Roma também não se fez numa tarde.
card-tax_audit = Auditoria
card-tax_audit-about = E estas onze mansões são despesas de trabalho?
card-et_tu = Até Tu?
card-et_tu-about = Todos deram a sua contribuição.
card-catapult = Catapulta
card-catapult-about = A diplomacia por outros meios.
card-hemlock = Cicuta
card-hemlock-about = Recomendada por filósofos.
card-greek_fire = Fogo Grego
card-greek_fire-about = Não juntar água.
card-curse_tablet = Praga Rogada
card-curse_tablet-about = Que os gansos comam quem me levou a toalha.
card-honeyed_words = Falinhas Mansas
card-honeyed_words-about = O senhor senador emagreceu?
card-healing_spring = Fonte Milagrosa
card-healing_spring-about = Sabe a ovo podre, por isso deve fazer bem.
card-crowd_favourite = Ídolo do Povo
card-crowd_favourite-about = Já tem a sua própria linha de lamparinas.
card-thumbs_down = Polegar para Baixo
card-thumbs_down-about = Ele só estava a ver as unhas.
card-rubicon = Passar o Rubicão
card-rubicon-about = Visto de perto, é mais uma valeta.
card-proscription = Proscrição
card-proscription-about = Parabéns, estás na lista!
card-thunderbolt = Raio
card-thunderbolt-about = A sua prece é muito importante para nós.
card-bar = Bar da Meia-Noite
card-bar-about = Todos sabem o teu nome, e quanto deves.
card-parade_ground = Campo de Marte
card-parade_ground-about = Nem uma nesga de sombra.
card-colosseum = Coliseu
card-colosseum-about = Vai ficar lindo quando acabarem as obras.
card-baths = Termas
card-baths-about = Proibido correr, mergulhar e conspirar.
card-forum = Fórum
card-forum-about = Todos opinam, ninguém modera.
card-catacombs = Catacumbas
card-catacombs-about = Vizinhança sossegada.
card-palace_kitchens = Cozinha do Palácio
card-palace_kitchens-about = Cuidado com a cola.
card-senate_house = Senado
card-senate_house-about = É favor deixar os punhais à entrada.
card-appian_way = Via Ápia
card-appian_way-about = Todos os caminhos vão dar a Roma. Daí o trânsito.
card-harbour = Porto de Óstia
card-harbour-about = Passa tudo por aqui, e há quem declare alguma coisa.
card-vineyard = Vinha
card-vineyard-about = O controlo de qualidade é levado muito a sério.
card-hadrians_wall = Muralha de Adriano
card-hadrians_wall-about = Não deixa a chuva sair.
card-olympus = Olimpo
card-olympus-about = Grego, mas com nova gerência.
card-grandfathers_helmet = Elmo do Avô
card-grandfathers_helmet-about = Quando cresceres, as mossas assentam-te bem.
card-poison_ring = Anel de Veneno
card-poison_ring-about = Até que a morte vos separe.
card-wolf_milk = Leite de Loba
card-wolf_milk-about = Com os fundadores resultou.
card-golden_ladle = Concha de Ouro
card-golden_ladle-about = Aqui toda a gente repete.
card-ivory_chair = Cadeira de Marfim
card-ivory_chair-about = Dobrável, em caso de golpe de Estado.
card-signet_ring = Anel de Sinete
card-signet_ring-about = Deixa sempre boa impressão.
card-sibylline_book = Livro Sibilino
card-sibylline_book-about = Dois terços queimados, sem desconto.
card-winged_sandal = Sandália Alada
card-winged_sandal-about = Mercúrio anda à procura dela, às voltas.
card-parrot = Papagaio
card-parrot-about = Ave, César! Ave, César!
card-household_god = Deus do Lar
card-household_god-about = É pequeno, mas tem cunhas.
card-funeral_mask = Máscara Fúnebre
card-funeral_mask-about = Até parece que está a dormir.
card-civic_crown = Coroa Cívica
card-civic_crown-about = Por salvar um cidadão. Um qualquer.
card-thorny_rose = Rosa com Espinhos
card-thorny_rose-about = Da parte de um admirador.
card-spartan_broth = Caldo Espartano
card-spartan_broth-about = Agora percebes porque não temiam a morte.
card-caesars_dagger = Punhal de César
card-caesars_dagger-about = Faz parte de um faqueiro de vinte e três.
card-lion_skin = Pele de Leão
card-lion_skin-about = Um só dono, muito estimada. Depois veio Hércules.
card-moon_charm = Talismã Lunar
card-moon_charm-about = É só uma fase.
card-sundial = Relógio de Sol
card-sundial-about = Dá sempre horas certas, se o tempo o permitir.
card-cornucopia = Cornucópia
card-cornucopia-about = Tire só um, por favor.
card-fasces = Feixe de Varas
card-fasces-about = Uns paus, e uma indireta bem direta.
card-vulcans_hammer = Martelo de Vulcano
card-vulcans_hammer-about = Tudo lhe parece um prego.
card-cupids_arrow = Seta de Cupido
card-cupids_arrow-about = Isto só vai doer uns anos.
card-pandoras_jar = Jarra de Pandora
card-pandoras_jar-about = Abertura fácil.
card-trojan_pony = Pónei de Troia
card-trojan_pony-about = Leva um, e apertado.
card-bodyguard_badge = Crachá Pretoriano
card-bodyguard_badge-about = Fiel a quem der mais.
card-hungry_lions = Leões Famintos
card-hungry_lions-about = Um excelente incentivo.
card-purple_toga = Toga Púrpura
card-purple_toga-about = Morreram doze mil búzios para isto.
card-nero_fiddle = Lira de Nero
card-nero_fiddle-about = Algum pedido? Azar.

spell-jab = Estocada
spell-maul = Dilacerar
spell-sharp_words = Língua Afiada

alteration-poison = Veneno
alteration-poison-about = Foi alguma coisa que comeu.
alteration-burning = Chamas
alteration-burning-about = Alguém que traga a lira.
alteration-bleeding = Hemorragia
alteration-bleeding-about = Isso nunca mais sai da toga.
alteration-exposed = Guarda Baixa
alteration-exposed-about = Apanhado de toga na mão.
alteration-gloomy = Desânimo
alteration-gloomy-about = Afinal, para que serve um império?
alteration-tangled = Enredado
alteration-tangled-about = Tudo o que vem à rede é peixe.
alteration-stunned = Atordoamento
alteration-stunned-about = A contar águias.
alteration-tipsy = Bebedeira
alteration-tipsy-about = Vê o dobro dos inimigos, e acerta nos que não existem.
alteration-shielded = Escudo
alteration-shielded-about = Não está ninguém.
alteration-guarded = Guarda Alta
alteration-guarded-about = Hoje não recebe visitas.
alteration-well_fed = Barriga Cheia
alteration-well_fed-about = Um exército só marcha depois de repetir o prato.
alteration-enraged = Fúria
alteration-enraged-about = Alguém lhe falou da mãe.
alteration-inspired = Inspiração
alteration-inspired-about = Não para de cantarolar.
alteration-champion = Campeão
alteration-champion-about = Só pode haver um, e ele faz questão de o lembrar.

deck-feast = Almoço Sem Fim
deck-feast-about = Vence-os pelo cansaço: os cozinheiros curam, a comida é barata e tudo no menu queima ou está estragado.
deck-legion = A Nona Legião
deck-legion-about = Enche as faixas de soldados, que batem mais lado a lado, e mantém-nos atrás dos escudos.
deck-menagerie = A Bicharada
deck-menagerie-about = Deixa um rival frágil, solta as feras e acaba antes da hora da sesta.
deck-night = Aves Noturnas
deck-night-about = Arrasta o duelo para o Bar e envenena, atordoa e rouba quem já devia estar na cama.
deck-senate = Berço de Ouro
deck-senate-about = Ganha mais do que eles, cobra-lhes impostos e compra os maiores nomes de Roma.

tag-day = DIA
tag-night = NOITE
tag-fragile = FRÁGIL
tag-legion = LEGIÃO
tag-beast = FERA
tag-cook = CHEF
tag-noble = NOBRE
tag-god = DEUS
tag-fighter = LUTADOR
tag-food = COMIDA
tag-gear = MATERIAL

motto-handle_with_care = Manusear com cuidado
motto-strength_in_numbers = A união faz a força
motto-cornered = Sem saída
motto-tastes_everything_twice = Prova tudo duas vezes
motto-knows_people = Tem bons padrinhos
motto-mostly_immortal = Quase imortal
motto-braver_in_company = Valente em grupo
motto-rally_to_the_bird = Sigam o pássaro
motto-drill = Instrução
motto-goes_for_the_weak_spot = Vai ao ponto fraco
motto-knows_the_symptoms = Conhece os sintomas
motto-nine_lives = Sete vidas
motto-who_is_a_good_boy = Quem é o lindo menino?
motto-napping = Soneca
motto-trade_price = Preço de revenda
motto-downwind = O vento traz o cheiro
motto-second_wind = Segundo fôlego
motto-handling_fee = Taxa de serviço
motto-writes_the_speeches = Escreve os discursos
motto-stand_back_please = Para trás, por favor
motto-money_talks = O dinheiro fala alto
motto-or_else = Senão…
motto-one_for_the_road = Mais um para o caminho
motto-bar_snacks = Petiscos
motto-the_dole = Subsídio
motto-interest = Juros
motto-room_for_more = Cabe sempre mais
motto-working_late = Horas extra
motto-worked_up = Em pulgas
motto-quite_a_kick = Levanta defuntos
motto-a_flying_start = Arranque felino
motto-close_ranks = Cerrar fileiras
motto-something_in_the_water = Deve ser da água
motto-abs_of_bronze = Abdominais de bronze
motto-born_to_win = Nascido para vencer
motto-larger_than_life = Maior do que a lenda
motto-seconds_anybody = Alguém repete?
motto-one_in_four = Uma em quatro
motto-cannot_see_a_thing = Não se vê nada
motto-terms_and_conditions = Termos e condições
motto-holiday_prices = Preços de festa
motto-shaved_coins = Moedas limadas
motto-still_basking = Ainda inchado
motto-in_their_element = Como peixe na água
motto-past_their_bedtime = Já deviam estar na cama
motto-up_with_the_lark = Acordar com as galinhas
motto-sunburn = Insolação
motto-playing_to_the_crowd = Para o público ver
motto-a_good_soak = De molho
motto-being_seen = Ver e ser visto
motto-one_foot_in = Com um pé na cova
motto-on_home_ground = Jogar em casa
motto-an_audience_at_last = Finalmente, público
motto-stuck_behind_an_ox = Preso atrás de um boi
motto-thin_air = Ar rarefeito
motto-still_rings = Ainda ressoa
motto-big_and_strong = Grande e forte
motto-a_drop_more = Mais um bocadinho
motto-seat_of_power = Cadeira do poder
motto-good_for_it = Tem crédito
motto-light_on_its_foot = Pé ligeiro
motto-nothing_to_live_for = Nada a perder
motto-nothing_to_live_on = Nada que comer
motto-the_unkindest_cut = O golpe mais cruel
motto-thick_skinned = Pele grossa
motto-moonstruck = Aluados
motto-high_noon = Sol a pino
motto-plenty_more = Há mais de onde veio
motto-order_order = Ordem na sala
motto-hot_off_the_anvil = Acabado de forjar
motto-the_best_that_money_can_buy = O melhor que o dinheiro compra
motto-or_else_the_lions = Senão, leões
motto-while_rome_burns = Enquanto Roma arde
motto-mind_the_gap = Atenção ao degrau
motto-put_your_back_into_it = Força nisso
motto-a_keen_edge = Bem afiado
motto-not_today = Hoje não
motto-ramming_speed = Remar a fundo
motto-heavy_showers = Aguaceiros fortes
motto-up_the_greens = Força, Verdes
motto-mostly_scar = Quase só cicatriz
motto-swaying_gently = Aos ziguezagues
motto-behind_the_parapet = Atrás do parapeito

## Field names

label-format = Formato
label-default_map = Mapa inicial
label-chefs = Chefs
label-speed = Velocidade
label-gap_ease = Folga nas passagens
label-swap_seconds = Troca de lugar
label-swap = Troca de lugar
label-sight = Visão
label-throws = Lançamentos
label-range = Alcance
label-catch_reach = Raio para apanhar
label-stoves = Fogões
label-dark_dish_seconds = Mixórdia
label-dark_dish = Mixórdia
label-protection = Proteção
label-burning = Até queimar
label-raw_food_seconds = Comida crua
label-raw_food = Comida crua
label-pace = Ritmo
label-match_seconds = Partida
label-match = Partida
label-order_every_seconds = Entre pedidos
label-order_every = Entre pedidos
label-opening_orders = Pedidos iniciais
label-restock_seconds = Reposição
label-restock = Reposição
label-item_every_seconds = Entre itens
label-item_every = Entre itens
label-house_rules = Regras da casa
label-protection_seconds = Proteção
label-burning_seconds = Até queimar
label-stove_hold_seconds = Reserva do fogão
label-stove_hold = Reserva do fogão
label-dark_dish_ban_seconds = Castigo por mixórdia
label-dark_dish_ban = Castigo por mixórdia
label-stun_immunity_seconds = Imunidade
label-stun_immunity = Imunidade
label-fewest_orders = Mín. de pedidos
label-most_orders = Máx. de pedidos
label-most_hot_pot_orders = Máx. de caldeiradas
label-controls = Controlos
label-tap_seconds = Toque
label-tap = Toque
label-aim_speed = Rapidez da mira
label-tip_out_seconds = Despejar
label-tip_out = Despejar
label-dead_zone = Zona morta
label-weights = Frequências
label-powers = Efeitos
label-tiger_shoes_speed = Rapidez das sandálias
label-telescope_sight = Visão de Argos
label-speed_buff_seconds = Tónico de Mercúrio
label-speed_buff = Tónico de Mercúrio
label-strength_buff_seconds = Tónico de Hércules
label-strength_buff = Tónico de Hércules
label-space_gate_range = Alcance de Jano
label-glue_reach = Raio das borras
label-mine_points = Pontos do imposto
label-trap_seconds = Cilada
label-trap = Cilada
label-bomb_seconds = Fogo grego
label-bomb = Fogo grego
label-speed_buff_speed = Rapidez de Mercúrio
label-strength_buff_range = Alcance de Hércules
label-condiment_bonus = Bónus do garum
label-fertilizer_rate = Ritmo de Ceres
label-fertilizer_fastest_seconds = Reposição mínima
label-fertilizer_fastest = Reposição mínima
label-glue_seconds = Borras de Baco
label-glue = Borras de Baco
label-glue_slowdown = Atraso das borras
label-bomb_scatter = Dispersão do fogo
label-balanced = Justos
label-contest = Concurso
label-runner_speed = Rapidez do Corredor
label-strongman_range = Alcance do Fortalhaço
label-lucky_item_seconds = Item do Sortudo
label-lucky_item = Item do Sortudo
label-cook_condiment_bonus = Garum do Mestre
label-cook_hot_pot_kinds = Variedades do Mestre
label-technician = Técnico
label-easy = Fácil
label-normal = Normal
label-hard = Difícil
label-reaction_seconds = Reação
label-reaction = Reação
label-deliberation_seconds = Hesitação
label-deliberation = Hesitação
label-pot_margin_seconds = Margem da panela
label-pot_margin = Margem da panela
label-respect_seconds = Respeito
label-respect = Respeito
label-dishes = Pratos
label-spare_dishes = Pratos de reserva
label-whim_percent = Capricho (%)
label-lays_traps = Põe armadilhas
label-raids = Rouba
label-size = Tamanho
label-classic = Clássico
label-spectacle = Espetáculo
label-reach = Alcance
label-rounds = Rondas
label-attack_chance = Prob. de ataque
label-countdown_seconds = Contagem
label-countdown = Contagem
label-reveal_seconds = Revelação
label-reveal = Revelação
label-shoulders = Ombros
label-shove_distance = Alcance do empurrão
label-shove_every_seconds = Entre empurrões
label-shove_every = Entre empurrões
label-tips = Gorjetas
label-stars = Estrelas
label-tip_percent = Gorjeta (%)
label-longest_streak = Sequência máxima
label-lapse_points = Custo de expirar
label-dust_puffs = Nuvens de poeira
label-dust_first_error = Desvio inicial
label-dust_last_error = Desvio final
label-dust_lie_chance = Poeira falsa
label-gazes = Dedos apontados
label-gaze_error = Desvio dos dedos
label-noises = Ruídos
label-noise_truth_chance = Ruídos verdadeiros
label-daring_bands = Anéis de ousadia
label-daring_band_width = Largura do anel
label-death_cost = Custo da morte
label-kill_favour = Fama por derrubar
label-help_favour = Fama por ajudar
label-last_round_times = Peso da última
label-bot_memory = Memória do bot
label-bot_reaction_seconds = Reação do bot
label-bot_reaction = Reação do bot
label-extra_gladiators = Gladiadores extra
label-prowl_distance = Trajeto sob a areia
label-gazes_lie = Dedos mentirosos
label-lion_speed = Rapidez do leão
label-lion_cost = Custo da dentada
label-lion_rest_seconds = Descanso do leão
label-lion_rest = Descanso do leão
label-fire_share = Avanço do fogo
label-coins = Moedas
label-coin_favour = Fama por moeda
label-coin_error = Desvio das moedas
label-plain_rounds = Rondas normais
label-announce_seconds = Anúncio
label-announce = Anúncio
label-twists = Surpresas
label-base_health = Vida da base
label-max_characters = Faixas
label-object_slots = Vagas de objeto
label-motivation_per_turn = Motivação por turno
label-base_damage_percent = Dano à base
label-base_loss_per_fall = Dano por baixa
label-move_cost = Custo de mover
label-repeat_cost = Custo de repetir
label-resolution = Resolução
label-peaceful_first_turn = Início pacífico
label-turn_limit = Limite de turnos
label-deck_size = Total de cartas
label-max_copies = Máx. de cópias
label-allow_divine = Cartas Divinas
label-allow_flagged = Cartas inacabadas
label-places_per_player = Locais por baralho
label-shared_places = Locais comuns
label-opening_hand = Mão inicial
label-second_player_cards = Cartas do segundo
label-draw_per_turn = Cartas por turno
label-hand_limit = Limite da mão
label-starting_charisma = Carisma inicial
label-second_player_charisma = Carisma do segundo
label-charisma_per_turn = Carisma por turno
label-charisma_cap = Carisma máximo
label-charisma_by_rarity = Prémio por raridade
label-summon_cost_by_rarity = Custo por raridade
label-kitchen_seconds = Cozinha
label-kitchen = Cozinha
label-dishes_per_card = Pratos por carta
label-most_dish_cards = Máx. de cartas
label-dish_cards = Cartas de prato
label-duel = Duelo
label-turn_seconds = Turno
label-turn = Turno
label-duel_seconds = Duelo
label-kitchen_laurels = Louros da cozinha
label-duel_laurels = Louros do duelo
label-arena_laurels = Louros da arena
label-favour_per_laurel = Fama por louro
label-helmets = Capacetes
label-lengths = Durações
label-short_handed_percent = Chefs a menos (%)
label-most_bet = Aposta máxima
label-betting_turns = Turnos de apostas
label-final_laurels = Louros da final
label-most_final_helmets = Capacetes na final
label-events = Provas
label-last_place_percent = Parte dos últimos (%)
label-ingredients = Ingredientes
label-intermediates = Preparados
label-hot_pot = Caldeirada
label-id = Id
label-cook = Cozedura
label-score = Pontos
label-order = Duração do pedido
label-points_per_kind = Pontos por variedade
label-doubled_at = Dobra com
label-fewest_kinds = Mín. de variedades
label-most_kinds = Máx. de variedades
label-menu = Menu
label-party = Festa
label-sight_limits = Visão limitada
label-item_weights = Frequência dos itens
label-legend = Legenda
label-grid = Grelha
label-tags = Etiquetas
label-alterations = Alterações
label-spells = Poderes
label-cards = Cartas
label-name = Nome
label-type = Tipo
label-rarity = Raridade
label-description = Descrição
label-image = Imagem
label-health = Vida
label-turns = Turnos
label-triggers = Gatilhos
label-settings = Opções
label-rule = Regra
label-alteration = Alteração
label-setting = Opção
label-by = Em
label-side = Lado
label-cost = Custo
label-once_per_turn = 1 por turno
label-target = Alvo
label-tag = Etiqueta
label-effects = Efeitos
label-do = Faz
label-chance = Probabilidade
label-if = Se
label-duration = Duração
label-stackable = Acumula
label-effect = Efeito
label-rules = Regras
label-places = Locais
label-orders_per_chef = Pedidos por chef
label-dash_cooldown_seconds = Recarga do dash
label-dash_cooldown = Recarga do dash
label-mechanics = Mecanismos
label-warning_seconds = Aviso
label-warning = Aviso
label-stroke_seconds = Golpe de faca
label-stroke = Golpe de faca
label-channel_speed = Rapidez do canal
label-slide_seconds = Deslize
label-slide = Deslize
label-gangplank_down_seconds = Prancha em baixo
label-gangplank_down = Prancha em baixo
label-gangplank_up_seconds = Prancha levantada
label-gangplank_up = Prancha levantada
label-lever_seconds = Alavanca
label-lever = Alavanca
label-plate_seconds = Placa
label-plate = Placa
label-gangplank_longest_up_seconds = Máx. levantada
label-gangplank_longest_up = Máx. levantada
label-stun_seconds = Atordoamento
label-stun = Atordoamento
label-scatter = Dispersão
label-hit_reach = Raio de impacto
label-chariot_speed = Rapidez do carro
label-chariot_rest_seconds = Pausa do carro
label-chariot_rest = Pausa do carro
label-rock_every_seconds = Entre pedras
label-rock_every = Entre pedras
label-goose_walk_speed = Passo do ganso
label-goose_run_speed = Corrida do ganso
label-goose_range = Alcance do ganso
label-goose_patience_seconds = Paciência do ganso
label-goose_patience = Paciência do ganso
label-goose_meal_seconds = Refeição do ganso
label-goose_meal = Refeição do ganso
label-goose_rest_seconds = Descanso do ganso
label-goose_rest = Descanso do ganso
label-dash_speed = Rapidez do dash
label-dash_seconds = Dash
label-dash = Dash
label-bump_seconds = Encontrão
label-bump = Encontrão
label-alert = Atento
label-dashes = Usa o dash
label-board = Na tábua
label-phase_seconds = Fases
label-phase = Fases
label-phases_repeat = Fases em ciclo
label-look = Estilo
label-scenery = Cenário
label-show = Peça
label-at = Posição
label-repeat = Repetição
label-mirrored = Espelhada
label-usual = Habitual
label-looks = Estilos
label-floors = Chãos
label-wall = Parede
label-wall_top = Topo da parede
label-water = Água
label-floor_colour = Cor do chão
label-wall_colour = Cor das paredes
label-width = Largura
label-layer = Camada
label-motion = Movimento
label-alternate = Outro desenho
label-glow = Brilho
label-colour = Cor

variant-Random = Ao acaso
variant-Chosen = À escolha
variant-Weakest = O mais fraco
variant-All = Todos
variant-Self = O próprio
variant-Attacker = Atacante
variant-Rivals = Rivais
variant-Allies = Aliados
variant-Both = Ambos
variant-Charisma = Carisma
variant-Motivation = Motivação
variant-Damage = Dano
variant-Heal = Curar
variant-Apply = Aplicar
variant-Draw = Tirar cartas
variant-Gain = Ganhar
variant-Drain = Drenar
variant-Shield = Escudo
variant-Miss = Falhar
variant-Stun = Atordoar
variant-Floor = Chão
variant-Wall = Parede
variant-Table = Mesa
variant-Stove = Fogão
variant-Bin = Lixo
variant-Board = Tábua de cortar
variant-Water = Água
variant-Lava = Lava
variant-Channel = Canal
variant-Sluice = Comporta
variant-Gangplank = Prancha
variant-Lever = Alavanca
variant-Plate = Placa de pressão
variant-Passage = Passagem
variant-North = Norte
variant-East = Este
variant-South = Sul
variant-West = Oeste
duration-instant = Instantâneo
duration-temporary = Temporário
duration-permanent = Permanente
side-both = Ambos
side-own = Próprio
side-rival = Rival
moment-summoned = Ao ser invocado
moment-hit = Ao ser atingido
moment-base_hit = Base atingida
moment-died = Ao cair
moment-rival_died = Rival cai
moment-turn_starts = Início do turno
moment-first_turn = Primeiro turno
alteration_kind-buff = Reforço
alteration_kind-debuff = Fraqueza
alteration_kind-status = Estado
alteration_kind-other = Outra

## The fields of sounds and lessons

field-sounds-effects = As vozes de cada som, 32 no máximo. Um som omitido fica mudo.
field-sounds-tunes = A música dos menus e de cada prova.
field-voice-wave = O seu timbre. `Reed` e `Horn` mantêm o volume, e os outros esmorecem.
field-voice-hz = A sua altura, de 20 a 8000.
field-voice-to_hz = A altura para a qual desliza.
field-voice-at = Quantos segundos após o início entra, até 10.
field-voice-seconds = Quanto dura, até 10.
field-voice-volume = De 0 a 1. Sem isto, 0,45.
field-voice-swell = A parte do seu tempo que leva a chegar a esse volume.
field-tune-beats_a_minute = De 40 a 300.
field-tune-parts = Tocam juntas, e as mais curtas repetem-se.
field-part-wave = { field-voice-wave }
field-part-volume = De 0 a 1.
field-part-notes = Até 512 palavras de meio tempo: uma nota como `F#4`, `-` para a suster, ou `.` para uma pausa.
field-lessons-kitchen = Os passos da lição de cozinha, no mapa `assets/lesson_map.ron`.
field-lessons-duel = O duelo guiado.
field-lessons-arena = As linhas do cartão de ajuda da arena.
field-step-say = O id da mensagem que o guia diz.
field-step-buttons = Os botões que se mostram com ela.
field-step-marks = As casas assinaladas, por coluna e linha a partir de 0.
field-step-order = Um prato que fica pedido durante o passo.
field-step-gift = Um item que aparece sempre que não há nenhum.
field-step-until = O que termina o passo.
field-guided_duel-decks = O baralho incluído de quem aprende, e o do rival.
field-guided_duel-bases = A vida das suas bases.
field-guided_duel-gifts = Cartas para a mão inicial de quem aprende.
field-guided_duel-steps = O que se pede, por ordem.
field-duel_step-say = { field-step-say }
field-duel_step-buttons = { field-step-buttons }
field-duel_step-until = { field-step-until }
field-tip-say = O id da sua mensagem.
field-tip-drawing = O nome de um desenho em `assets/sprites/`.

## The fields of campaigns and of the Feast

field-campaigns-campaigns = Cada uma tem o nome da mensagem `campaign-ID`, e acaba em `campaign-ID-ending`.
field-campaign-backdrop = O nome de uma imagem de 1280 × 720. Os pontos contam-se do canto superior esquerdo.
field-campaign-road = O meio da estrada nessa imagem, que fica dourada até onde o grupo chegou.
field-campaign-stops = Seguem a ordem das suas estrelas. Cada uma tem o nome de `stop-ID`, e abre com `stop-ID-story`.
field-campaign-unlocks = Personagens que ninguém pode escolher até um grupo ter essas estrelas.
field-stop-stars = Quantas são precisas para a abrir.
field-stop-sign = Onde fica o seu nome.
field-stop-path = As suas cozinhas distribuem-se por esta linha, do primeiro ponto ao último.
field-stop-kitchens = Mapas que têm `stars`, e lugar para oito numa equipa.
field-feast-course_seconds = Quanto dura um prato.
field-feast-first_target = O objetivo do primeiro prato para dois chefs.
field-feast-target_per_chef = Quanto lhe junta cada chef a mais.
field-feast-growth_percent = Cada objetivo fica este tanto acima do anterior.
field-feast-proof_percent = Uma cozinha só é usada se dois, quatro e oito autómatos `normal` fizerem esta parte do primeiro objetivo.
field-feast-restock_seconds = Quanto demora uma banca a encher.
field-feast-item_every_seconds = O tempo entre itens.
field-feast-opening_dishes = Uma cozinha abre com este número dos primeiros pratos.
field-feast-first_dishes = Os pratos com que uma cozinha pode abrir.
field-feast-later_dishes = Os pratos que `NewDish` pode juntar.
field-feast-places = Onde pode ficar uma cozinha, por estilo.
field-feast-decrees = Aquilo em que o grupo vota. Cada um tem o nome da mensagem `decree-ID`.
field-venue-divider = De que é feita a faixa entre as duas salas da cozinha.
field-venue-width = A largura da faixa, de 1 a 3 casas.
field-venue-crossing = O que atravessa a faixa, em um ou dois sítios.
field-venue-pieces = O que tem além dos postos habituais.
field-venue-skyline = O cenário que se repete atrás da parede de cima.
field-venue-ornaments = O cenário das outras paredes.
field-decree-gift = O que o grupo ganha. Um número, de -128 a 127, soma-se: segundos a um prato ou antes de queimar, pontos a um pedido expirado, e de resto por cento.
field-decree-price = O que custa. Um decreto para o qual a cozinha não tem espaço não é proposto.

## The fields of the Cursus Honorum

field-cursus-duel = O que difere de `cards/settings.ron` nos duelos de uma carreira.
field-cursus-starting_coins = As moedas com que uma carreira começa.
field-cursus-duel_coins = Quanto rende um duelo simples.
field-cursus-champion_coins = Quanto rende um campeão.
field-cursus-boss_coins = Quanto rende um chefe.
field-cursus-boss_heal_percent = A parte da vida máxima da base que se recupera após um chefe.
field-cursus-soak_percent = A parte dela que se recupera ao ficar de molho nas termas.
field-cursus-workout_health = O que a ginástica nas termas soma à vida da base, e ao seu máximo.
field-cursus-shrine_price = A vida da base que um santuário cobra por uma relíquia.
field-cursus-card_prices = O preço no mercado de uma carta de cada raridade.
field-cursus-relic_price = O preço no mercado de uma relíquia.
field-cursus-removal_price = O preço no mercado de tirar uma carta do baralho.
field-cursus-cards_not_offered = Cartas que nunca são propostas numa carreira. As inacabadas também não o são.
field-cursus-relics_not_offered = Relíquias que nunca são propostas numa carreira.
field-cursus-habits = As tendências dos rivais, por id.
field-cursus-houses = Aquilo com que uma carreira pode começar, por id. São cinco no máximo.
field-cursus-rivals = Quem se pode encontrar numa carreira, por id. O retrato de um rival é `rival/ID`.
field-cursus-acts = Os atos por ordem, cada um pelo id do seu cargo.
field-cursus-ranks = Os níveis de dificuldade por ordem, por id. Uma vitória abre o seguinte.
field-habit-aggression = Quanto conta ferir o outro lado, em percentagem de cuidar do seu.
field-habit-thrift = Quanto conta o carisma guardado, em percentagem.
field-habit-whim = A percentagem de jogadas em que faz qualquer uma que seja útil, em vez da melhor.
field-habit-one_trick = Só invoca, e repete o poder que mais fere para o que custa.
field-house-cards = O baralho inicial: cada carta com o seu número de cópias.
field-house-places = Os locais que traz para todos os duelos.
field-house-relics = As relíquias com que começa.
field-rival-habit = O id de um dos `habits`.
field-rival-base = A vida da base do rival.
field-rival-cards = O seu baralho: cada carta com o seu número de cópias.
field-rival-places = Os locais que traz para o duelo.
field-rival-relics = As relíquias que tem.
field-rival-duel = As regras que torce, para os dois lados.
field-act-backdrop = O desenho atrás do seu mapa, de 960 por 480, com o horizonte no quarto superior.
field-act-rows = As paragens de cada fila antes do chefe: até oito filas, de uma a quatro.
field-act-rivals = Quem se pode encontrar num `Duel`.
field-act-champions = Quem se pode encontrar num `Champion`.
field-act-bosses = Quem pode fechar o ato.
field-act-offers = A frequência com que se propõe uma carta de cada raridade.
field-rank-base = A vida com que a tua base começa.
field-rank-rival_relics = Relíquias que todos os rivais também têm.
field-rank-rivals_think_ahead = Se os rivais são bots `hard`, em vez de `normal`.
