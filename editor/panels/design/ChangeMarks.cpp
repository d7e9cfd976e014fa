#include "editor/panels/design/ChangeMarks.h"

#include "core/game/GameList.h"
#include "core/lab/suggest/Differences.h"

namespace carom {

std::vector<Tint> changeMarks(const Pack& pack, const Level& before, const Level& after)
{
    const auto game = makeGame(pack, after, 0);
    const Lattice& lattice = game->bricks().lattice();
    const double width = lattice.bounds().size().x / 200;
    std::vector<Box> boxes;
    for (const Cell cell : changedCells(before, after))
        boxes.push_back(lattice.cellBox(cell));
    for (const auto& objects : {objectsOnlyIn(before, after), objectsOnlyIn(after, before)}) {
        for (const FieldObject& object : objects)
            boxes.push_back(reachOf(object).grown(2 * width));
    }
    const Spin& was = pack.spinOf(before);
    const Spin& is = pack.spinOf(after);
    for (int row = 0; row < lattice.rows(); ++row) {
        if (was.contains(row) != is.contains(row))
            boxes.push_back(lattice.cellBox({0, row}).including(
                lattice.cellBox({lattice.columns() - 1, row}).high));
    }

    std::vector<Tint> marks;
    for (const Box& box : boxes) {
        for (const Box& side : {Box{box.low, {box.high.x, box.low.y + width}},
                                Box{box.low, {box.low.x + width, box.high.y}},
                                Box{{box.low.x, box.high.y - width}, box.high},
                                Box{{box.high.x - width, box.low.y}, box.high}})
            marks.push_back({side, 0xffffffff});
    }
    return marks;
}

} // namespace carom
