#include "meshing/FarMesher.h"

namespace lapidary {
namespace {

std::vector<FarCell> cellsOf(FarTile tile, const std::function<const FarColumn*(ColumnPos)>& farColumnAt,
                             bool isFloating)
{
    std::vector<FarCellSum> sums(std::size_t{FarTile::cells} * FarTile::cells);
    for (int column = 0; column < tile.width() * tile.width(); ++column) {
        const ColumnPos at{column % tile.width(), column / tile.width()};
        const FarColumn* farColumn = farColumnAt(tile.corner.offset(at.x, at.z));
        const FarCells* own = !farColumn   ? nullptr
                              : isFloating ? farColumn->floating.get()
                                           : &farColumn->standing;
        for (int index = 0; own && index < farColumnWidth * farColumnWidth; ++index) {
            const int x = (at.x * farColumnWidth + index % farColumnWidth) >> tile.level;
            const int z = (at.z * farColumnWidth + index / farColumnWidth) >> tile.level;
            sums[z * FarTile::cells + x].add((*own)[index]);
        }
    }
    std::vector<FarCell> cells(sums.size());
    std::ranges::transform(sums, cells.begin(), &FarCellSum::mean);
    return cells;
}

struct FarBox {
    std::array<int, 3> low;
    std::array<int, 3> high;
};

void addFace(FarMesh& mesh, const FarBox& box, Face face, const std::array<std::uint8_t, 3>& colour,
             bool isFooting, bool isWater = false)
{
    // Anticlockwise as seen from outside.
    constexpr std::array<std::array<bool, 2>, 4> round{
        {{false, false}, {true, false}, {true, true}, {false, true}}};
    const int axis = axisOf(face);
    const int u = (axis + (isPositive(face) ? 1 : 2)) % 3;
    const int v = 3 - axis - u;
    for (const auto& [farInU, farInV] : round) {
        std::array<bool, 3> isHigh{};
        isHigh[axis] = isPositive(face);
        isHigh[u] = farInU;
        isHigh[v] = farInV;
        const auto along = [&](int i) { return isHigh[i] ? box.high[i] : box.low[i]; };
        const std::array words{along(0) | along(2) << 10 | static_cast<int>(face) << 20 |
                                   (isFooting ? 1 << 23 : 0),
                               along(1) | (box.low[0] / sectionSize) << 9 | (box.low[2] / sectionSize) << 14 |
                                   (isWater ? 1 << 19 : 0),
                               colour[0] | colour[1] << 8 | colour[2] << 16};
        PackedVertex& vertex = mesh.vertices.emplace_back();
        for (std::size_t i = 0; i < vertex.size(); ++i)
            vertex[i] = packWord(words[i], !isHigh[i]);
    }
}

void addCell(FarMesh& mesh, std::span<const FarCell> cells, int level, int x, int z)
{
    const FarCell& cell = cells[z * FarTile::cells + x];
    const int width = farCellWidth << level;
    const auto between = [&](int bottom, int top) {
        return FarBox{{x * width, bottom, z * width}, {(x + 1) * width, top, (z + 1) * width}};
    };
    mesh.height = std::max<int>(mesh.height, cell.height);
    addFace(mesh, between(0, cell.height), Face::Up, cell.top, false, cell.isWater);
    for (const Face face : sideFaces) {
        const int nextX = x + stepAlong(face, 0);
        const int nextZ = z + stepAlong(face, 2);
        const bool inTile = nextX >= 0 && nextX < FarTile::cells && nextZ >= 0 && nextZ < FarTile::cells;
        const int covered = inTile ? std::min(cell.height, cells[nextZ * FarTile::cells + nextX].height) : 0;
        if (covered < cell.height)
            addFace(mesh, between(covered, cell.height), face, cell.side, false);
        if (level == 0 && covered > 0 &&
            (nextX / farColumnWidth != x / farColumnWidth || nextZ / farColumnWidth != z / farColumnWidth))
            addFace(mesh, between(0, covered), face, cell.side, true);
    }
}

void addFloatingCell(FarMesh& mesh, std::span<const FarCell> cells, int level, int x, int z)
{
    constexpr int soilDepth = 3;
    const FarCell& cell = cells[z * FarTile::cells + x];
    const int width = farCellWidth << level;
    const auto add = [&](Face face, int bottom, int top, const std::array<std::uint8_t, 3>& colour,
                         bool isSkirt) {
        if (bottom < top)
            addFace(mesh, {{x * width, bottom, z * width}, {(x + 1) * width, top, (z + 1) * width}}, face,
                    colour, isSkirt);
    };
    mesh.height = std::max<int>(mesh.height, cell.height);
    add(Face::Up, cell.bottom, cell.height, cell.top, false);
    add(Face::Down, cell.bottom, cell.height, cell.under, false);
    for (const Face face : sideFaces) {
        const int nextX = x + stepAlong(face, 0);
        const int nextZ = z + stepAlong(face, 2);
        const bool inTile = nextX >= 0 && nextX < FarTile::cells && nextZ >= 0 && nextZ < FarTile::cells;
        const FarCell next = inTile ? cells[nextZ * FarTile::cells + nextX] : FarCell();
        const int coveredTo = std::clamp<int>(next.height, cell.bottom, cell.height);
        const int coveredFrom = std::clamp<int>(next.bottom, cell.bottom, coveredTo);
        const int soil = std::max(coveredTo, cell.height - soilDepth);
        add(face, cell.bottom, coveredFrom, cell.under, false);
        add(face, coveredTo, soil, cell.under, false);
        add(face, soil, cell.height, cell.side, false);
        if (level == 0 &&
            (nextX / farColumnWidth != x / farColumnWidth || nextZ / farColumnWidth != z / farColumnWidth))
            add(face, coveredFrom, coveredTo, cell.under, true);
    }
}

} // namespace

FarMesh meshFarTile(FarTile tile, const std::function<const FarColumn*(ColumnPos)>& farColumnAt)
{
    FarMesh mesh;
    for (const bool isFloating : {false, true}) {
        const std::vector cells = cellsOf(tile, farColumnAt, isFloating);
        for (int index = 0; index < FarTile::cells * FarTile::cells; ++index) {
            if (cells[index].height > 0)
                (isFloating ? addFloatingCell : addCell)(mesh, cells, tile.level, index % FarTile::cells,
                                                         index / FarTile::cells);
        }
    }
    return mesh;
}

} // namespace lapidary
