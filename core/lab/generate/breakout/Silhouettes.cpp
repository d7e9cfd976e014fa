#include "core/lab/generate/breakout/Silhouettes.h"

#include "core/base/Message.h"

namespace carom {

Sketch Silhouette::draw(Cell size, Random& random) const
{
    const int drawn = int(rows.find(' '));
    const int height = int(rows.size() + 1) / (drawn + 1);
    const int width = isLeftHalf ? 2 * drawn - size.column % 2 : drawn;
    if (width > size.column || height > size.row)
        return {};
    const bool flipped = random.below(2) == 0;
    return CellGrid::made(size.column, height, [&](Cell cell) {
        const int from = cell.column - (size.column - width) / 2;
        const int column = isLeftHalf ? std::min(from, width - 1 - from)
                           : flipped  ? width - 1 - from
                                      : from;
        const char ink =
            column < 0 || column >= drawn ? '.' : rows[cell.row * (drawn + 1) + column];
        return ink == '.' ? noTile : Tile(ink);
    });
}

std::span<const Silhouette> silhouettes()
{
    // clang-format off
    static constexpr Silhouette all[]{
        {CAROM_TR("Heart"), true,
         "..000.. .01110. 011*110 0111111 0111111 .011111 ..00111 ....001 ......0"},
        {CAROM_TR("Crown"), true,
         "*.....* 0..*..0 0..0..0 00.00.0 0000000 0011001 0000000 TTTTTTT"},
        {CAROM_TR("Mushroom"), true,
         "....000 ..00110 .000110 0110000 0110001 .000001 ....222 ....2*2 ....222"},
        {CAROM_TR("Fir tree"), true,
         "......* .....00 ....000 .....11 ...1111 ....000 ..00000 1111111 .....TT"},
        {CAROM_TR("Visitor"), true,
         ".*..... ..0..00 ...0000 .00*000 0000000 1.11111 1.1.22. 1.1.... ...22.."},
        {CAROM_TR("Moth"), true,
         ".00..*. 0110..T 01*10.T 011100T .00000T ...222T .22112T .2222.T ..22..."},
        {CAROM_TR("House"), true,
         ".....00 ...0000 .000000 0000000 .111111 .12211* .12211T .11111T 3333333"},
        {CAROM_TR("Rocket"), true,
         "......* .....00 3...111 ....112 ....112 .*.0111 ..00111 .00..TT .0....3"},
        {CAROM_TR("Anchor"), true,
         ".....11 .....1* ...TTTT ......0 .2....0 222...0 .00...0 .000.00 ...0000"},
        {CAROM_TR("Cat"), true,
         ".0..... .10.... .110000 .000000 .0*2000 2000001 .000011 2.00000 ....TTT"},
        {CAROM_TR("Robot"), true,
         "......* ...0000 ..T0*00 ...0000 .....TT 2211111 2.11133 2.11111 ...22.."},
        {CAROM_TR("Cup"), true,
         "..00000 1100000 1.00022 1.0002* .110000 ....000 ......1 ....TTT ...TTTT"},
        {CAROM_TR("Umbrella"), true,
         "......* ...0011 .000111 2200111 2200111 2..0..T ......T .3..3.T .3..3.T"},
        {CAROM_TR("Ghost"), true,
         "....000 ..00000 .001100 .00*100 .000000 2000002 .000002 .000000 .0..0.."},
        {CAROM_TR("Castle"), true,
         "*.....* 0.0..22 000..22 010.222 0000000 0000000 00100TT 0000TT. 3333T.."},
        {CAROM_TR("Owl"), true,
         "..0.... ..00000 ..01110 ..01*10 .20111T 2200000 2203333 .200333 ...TT.."},
        {CAROM_TR("Fish"), false,
         ".....111....3. 2...000000..3. 22.00011000... 2220001100*0.. "
         "22200011000000 22.000110000.. 2...000000.... ......11......"},
        {CAROM_TR("Duck"), false,
         "........000... .......00*0TT. .......0000T.. 0.......000... "
         "000011100000.. .00111100000.. ..000000000... 22222222222222"},
        {CAROM_TR("Key"), false,
         ".0000......... 001100........ 01..10TT222222 01.*10TT222222 "
         "001100....2.22 .0000.....2.22"},
        {CAROM_TR("Sailboat"), false,
         "......T*...... ....00T1...... ...000T11..... ..0000T111.... "
         ".00000T1111... ......T....... 22222222222222 .22*222222*22. ..3333333333.."},
    };
    // clang-format on
    return all;
}

} // namespace carom
