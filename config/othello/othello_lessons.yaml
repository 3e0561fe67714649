# The positions come from self-play. tests/modes/othello/test_othello_lessons.py checks each claim.
corners:
  name: {en: Corners, ko: 귀}
  steps:
    - position: "---------------X---OOOXX---OOXXX---OOOXX---O--OX--O----O-------- X"
      text:
        en: No line runs through a corner, so a disc there can never be flipped. Take one, even though other moves flip more.
        ko: 귀에 놓인 돌은 양쪽에서 가둘 수 없어서 절대 뒤집히지 않습니다. 더 많이 뒤집는 수가 있어도 귀를 잡으세요.
      marks: [a1, h1, a8, h8]
      answers: [h8]
      praise:
        en: The corner is yours for good, and so is the whole row of discs from h8 up to h2 that leans on it.
        ko: 귀는 끝까지 내 것입니다. 귀에 이어진 h8부터 h2까지의 돌도 뒤집히지 않습니다.
      otherwise:
        reason:
          en: That leaves h8 empty, and lets White take the other corner, h1, with your whole edge.
          ko: h8을 놓치면 백이 반대쪽 귀 h1을 잡으면서 변의 돌을 모두 가져갑니다.
        then: [h1]
    - position: "-XXXX--XO-XOOOOXOOOXXXXXOOOXXOXXOOOXOXXXOOOOXXX-O-OOXX----OOXXX- X"
      text:
        en: Before each move, ask what it leaves open. White threatens to take h8 along the bottom edge. Find the only move that leaves White no corner.
        ko: 두기 전에 상대에게 무엇을 내주는지 살피세요. 백이 아래 변을 따라 h8을 노립니다. 백에게 귀를 주지 않는 단 하나의 수를 찾으세요.
      marks: [h8]
      answers: [b8]
      praise:
        en: You flipped the white discs that the threat rested on. It is also the only move that wins.
        ko: 백이 발판으로 삼던 돌을 뒤집었습니다. 이기는 유일한 수이기도 합니다.
      otherwise:
        reason:
          en: White's disc on d8 is still there, so White takes h8.
          ko: d8의 백돌이 그대로 있어서 백이 h8을 잡습니다.
        then: [h8]
    - position: "-OOOOOO---XOOO--OXOOOOO-OOXXXXOOOOOOOXOOOOXOOOOO-XXXXXOOXXXOOOOO X"
      text:
        en: An edge disc that joins your corner is as safe as the corner itself. You own a8. Build on it.
        ko: 내 귀에 이어진 변의 돌은 귀만큼 안전합니다. a8은 내 것입니다. 거기서 이어 나가세요.
      marks: [a8]
      answers: [a7]
      praise:
        en: The disc on a7 can never be flipped. It is the only move that wins.
        ko: a7의 돌은 절대 뒤집히지 않습니다. 이기는 유일한 수입니다.
      otherwise:
        reason:
          en: White takes a7 first, and goes on to win.
          ko: 백이 a7을 먼저 차지하고 이깁니다.
        then: [a7]

x_squares:
  name: {en: X-squares, ko: X칸}
  steps:
    - position: "-OOOOOO-X-OXXO--XXXOOX--XXXOOXX-XXXXOXX-XXXOXOXX--XOOOO---XXXXXX X"
      text:
        en: The squares diagonally next to the corners are the X-squares. A disc there gives the other side a line into the empty corner. Find the move that gives no corner away.
        ko: 귀의 대각선 바로 안쪽 칸을 X칸이라고 합니다. 여기에 두면 상대에게 빈 귀로 가는 길이 열립니다. 귀를 내주지 않는 수를 찾으세요.
      marks: [b2, g2, b7, g7]
      answers: [h7]
      praise:
        en: White still has no corner. Both of your other moves were X-squares that gave one away.
        ko: 백은 여전히 귀를 잡을 수 없습니다. 나머지 두 수는 모두 귀를 내주는 X칸이었습니다.
      mistakes:
        - moves: [b2]
          reason:
            en: b2 is an X-square. White traps it along the diagonal, and takes a1.
            ko: b2는 X칸입니다. 백이 대각선으로 그 돌을 가두면서 a1을 잡습니다.
          then: [a1]
      otherwise:
        reason:
          en: g2 is an X-square. White traps it along the diagonal, and takes h1.
          ko: g2는 X칸입니다. 백이 대각선으로 그 돌을 가두면서 h1을 잡습니다.
        then: [h1]
    - position: "--XXXX--XOXXXX-XXOOOOOOXXXXOXXXX--OOOXOX--O-OOXX----O--X-------- X"
      text:
        en: White has played the X-square b2. To take a1, you need a disc on the marked diagonal. Find the move after which White can't stop you.
        ko: 백이 X칸 b2에 두었습니다. a1을 잡으려면 표시된 대각선에 내 돌이 있어야 합니다. 백이 막을 수 없는 수를 찾으세요.
      marks: [a1, b2, c3, d4, e5, f6]
      answers: [b6]
      then: [a5, a1]
      praise:
        en: You flipped d4. Whatever White plays now, you can take a1 next.
        ko: d4를 뒤집었습니다. 이제 백이 어디에 두어도 다음 수에 a1을 잡을 수 있습니다.
      mistakes:
        - moves: [b5, d6, f7, d8, e8]
          reason:
            en: That reaches the diagonal, but White has a reply that shuts you out of a1 again.
            ko: 대각선에는 닿았지만, 백에게 a1을 다시 막는 수가 있습니다.
        - moves: [b1]
          reason:
            en: That makes the X-square yours, so it is White who takes a1.
            ko: X칸이 내 돌이 되어, 오히려 백이 a1을 잡습니다.
          then: [a1]
      otherwise:
        reason:
          en: That flips nothing on the diagonal, so a1 stays out of reach.
          ko: 대각선의 돌을 하나도 뒤집지 못해서 a1에 둘 수 없습니다.
    - position: "---OOO--O-OOOO--OOXOXOXXOOXOXOXXOXOOXOXXOOOOXXOXOOOOOO-XOXXXXXXX X"
      text:
        en: An X-square is dangerous only while its corner is empty. You can play three of them here. Choose the safe one.
        ko: X칸은 그 귀가 비어 있을 때만 위험합니다. 지금 둘 수 있는 X칸은 세 곳입니다. 안전한 곳을 고르세요.
      marks: [b2, g2, g7]
      answers: [g7]
      praise:
        en: You own h8 already, so g7 gives nothing away. It is the only move that wins.
        ko: h8이 이미 내 것이라 g7은 아무것도 내주지 않습니다. 이기는 유일한 수입니다.
      mistakes:
        - moves: [b2, g2]
          reason:
            en: That corner is still empty, and now White can take it. The win is gone.
            ko: 그 귀는 아직 비어 있어서 이제 백이 잡을 수 있습니다. 승리를 놓쳤습니다.
      otherwise:
        reason:
          en: That gives the win away. Look for the X-square whose corner is yours.
          ko: 그 수로는 이길 수 없습니다. 귀가 이미 내 것인 X칸을 찾으세요.

mobility:
  name: {en: Mobility, ko: 둘 곳}
  steps:
    - position: "-------------------O-XXX--OOOOOO--OOOX-X--X--X------------------ X"
      text:
        en: Early on, choices count for more than discs. Each of your discs that touches an empty square may give White a move. Find the quiet move that leaves White the fewest.
        ko: 초반에는 돌의 수보다 둘 곳의 수가 중요합니다. 빈칸에 닿은 내 돌은 백에게 둘 곳을 줄 수 있습니다. 백의 둘 곳을 가장 적게 남기는 조용한 수를 찾으세요.
      answers: [g5]
      praise:
        en: You flipped a single disc. White has 10 moves, against 13 or more after any other.
        ko: 돌을 하나만 뒤집었습니다. 백의 둘 곳은 10곳입니다. 다른 수였다면 13곳 이상입니다.
      mistakes:
        - moves: [c3]
          reason:
            en: That flips the most discs, and leaves White 14 moves. Try flipping fewer.
            ko: 가장 많이 뒤집는 수이지만 백의 둘 곳이 14곳이 됩니다. 더 적게 뒤집어 보세요.
      otherwise:
        reason:
          en: That leaves White 13 moves or more. Look for a move that flips just one disc.
          ko: 백의 둘 곳이 13곳 이상 남습니다. 돌을 하나만 뒤집는 수를 찾으세요.
    - position: "-XXXXXXXXOOOOOOOXOOXXXOOXOXOXOOOXOOXOOOOXXXOO---X-XXO----XXXX--- X"
      text:
        en: A side that has a move must play it, however bad it is. Find the move that leaves White nothing but the X-square b7.
        ko: 둘 곳이 있으면 아무리 나쁜 수라도 두어야 합니다. 백에게 X칸 b7만 남기는 수를 찾으세요.
      marks: [b7]
      answers: [f8]
      then: [b7, a8]
      praise:
        en: White has to play b7, and you take the corner behind it.
        ko: 백은 b7에 둘 수밖에 없고, 그 뒤의 귀는 내 것이 됩니다.
      otherwise:
        reason:
          en: White still has a choice, and needn't play b7.
          ko: 백에게 다른 수가 남아 있어서 b7에 두지 않아도 됩니다.
    - position: "-XXXXXX-OOOOOXO-OOOXXOO-OXOOOXOOOXOOOXOOOXOXOOOO-OXOOOOOOOOOOOOO X"
      text:
        en: A side with no move must pass, and you move again. You are far behind. Find the move that makes White pass.
        ko: 둘 곳이 없으면 차례를 넘겨야 하고, 그러면 내가 또 둡니다. 지금은 크게 뒤져 있습니다. 백이 차례를 넘기게 하는 수를 찾으세요.
      answers: [a7]
      then: [a1, h1, h2, h3]
      praise:
        en: White has to pass, and you go on to win by 2 discs.
        ko: 백은 차례를 넘겨야 하고, 결국 내가 2개 차이로 이깁니다.
      otherwise:
        reason:
          en: White can still move, takes a7, and wins.
          ko: 백에게 둘 곳이 남습니다. 백이 a7에 두고 이깁니다.
        then: [a7]

parity:
  name: {en: Parity, ko: 홀짝}
  steps:
    - position: "-XXXX-XXO-XOOOXXOOOXOXXXOOOOXOXXOOOXOXXXOOOOOOXXOOOOXXXXOOOOOOOO X"
      text:
        en: Near the end, the empty squares fall into regions. It pays to move last in each, since nobody can answer there. Start in the region with an odd number of squares.
        ko: 끝이 가까우면 빈칸이 몇 구역으로 나뉩니다. 구역의 마지막 수에는 상대가 응수할 수 없어서 유리합니다. 칸 수가 홀수인 구역에 먼저 두세요.
      marks: [a1, b2, f1]
      answers: [f1]
      then: [b2, a1]
      praise:
        en: White has to open the pair, so you move last there too, and win by 4 discs.
        ko: 백이 두 칸 구역에 먼저 두어야 하니 그곳의 마지막 수도 내 것입니다. 4개 차이로 이깁니다.
      otherwise:
        reason:
          en: You opened the pair, so White moves last there, and wins by 8 discs.
          ko: 두 칸 구역에 먼저 두어서 그곳의 마지막 수를 백에게 주었습니다. 8개 차이로 집니다.
        then: [a1, f1]
    - position: "XXXXXXX-XXOOOX--XOXXOOXOXXOXXXXOXOXXXOXOXOXOOXXOXOOXXOXOXOX--XOO X"
      text:
        en: One region has three squares, and the other has two. Move so that both are even, and then answer White wherever White plays.
        ko: 한 구역은 세 칸, 다른 구역은 두 칸입니다. 두 구역이 모두 짝수가 되게 두고, 그다음에는 백이 두는 구역에 따라 두세요.
      marks: [h1, g2, h2, d8, e8]
      answers: [g2]
      then: [e8, d8, h2, h1]
      praise:
        en: You move last in both regions, and win by 6 discs.
        ko: 두 구역 모두 마지막 수를 두어 6개 차이로 이깁니다.
      otherwise:
        reason:
          en: That is the even region, and playing there gives the win away.
          ko: 그곳은 짝수 구역입니다. 거기에 먼저 두면 이길 수 없습니다.
    - position: "--OOOOO-X-OOOOO-XXOOXOOOXXOXOXOOXOXOOOOOOOOOOOOOOOXXOO-OOOOOOOO- X"
      text:
        en: Now count for yourself. Squares that touch at a corner belong to one region. The last moves can be worth more than a corner.
        ko: 이번에는 직접 세어 보세요. 대각선으로 닿은 칸도 같은 구역입니다. 마지막 수가 귀보다 값질 때도 있습니다.
      answers: [b2]
      then: [a1, b1, h1, h2, h8, g7]
      praise:
        en: White takes three corners, but you move last in all three regions, and win by 12 discs.
        ko: 백이 귀를 셋이나 잡지만, 세 구역의 마지막 수를 모두 두어 12개 차이로 이깁니다.
      otherwise:
        reason:
          en: That region had two squares, and playing there loses. Find the one with three.
          ko: 그 구역은 두 칸이라 먼저 두면 집니다. 세 칸인 구역을 찾으세요.
