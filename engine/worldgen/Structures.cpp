#include "worldgen/Structures.h"

#include "core/Maths.h"
#include "core/Random.h"

namespace lapidary {

namespace {

using Over = Piece::Over;

/// Trees that reach into a column stand this far outside it at most.
constexpr int margin = maxCrownRadius + 2;
/// What is left free along the edge of a square, so that no column needs the plan of another.
constexpr int verge = margin + maxDungeonRadius + 2;
constexpr int rockAbove = 9;
constexpr int framesApart = 5;
constexpr int tunnelHeight = 3;

/// A straight line of cells, and the way that it runs.
struct Line {
    BlockPos start;
    Face way = Face::North;

    [[nodiscard]] BlockPos at(int along, int up = 0, int aside = 0) const
    {
        const int x = stepAlong(way, 0);
        const int z = stepAlong(way, 2);
        return start.offset(x * along - z * aside, up, z * along + x * aside);
    }
};

class Plan {
public:
    Plan(const Landscape& landscape, const BlockTable& blocks, ColumnPos pos)
        : m_landscape(landscape), m_blocks(blocks), m_origin(originOf(pos))
    {
    }

    std::vector<Piece> draw()
    {
        addLoneDungeon();
        addMine();
        return std::move(m_pieces);
    }

private:
    /// The corner of the square that the column lies in, and its numbers.
    [[nodiscard]] std::pair<BlockPos, Random> squareOf(int width, Purpose purpose) const
    {
        const BlockPos corner{floorDivide(m_origin.x, width) * width, 0,
                              floorDivide(m_origin.z, width) * width};
        return {corner, Random(deriveSeed(seedFor(m_landscape.seed(), purpose), corner.x, corner.z))};
    }

    [[nodiscard]] bool isNear(BlockPos a, BlockPos b, int reach) const
    {
        const auto overlaps = [reach](int from, int to, int origin) {
            return std::max(from, to) - origin >= -margin - reach &&
                   std::min(from, to) - origin < sectionSize + margin + reach;
        };
        return overlaps(a.x, b.x, m_origin.x) && overlaps(a.z, b.z, m_origin.z);
    }

    void add(BlockPos a, BlockPos b, BlockState block, Over over = Over::All)
    {
        if (isNear(a, b, 0)) {
            m_pieces.push_back(
                {{std::min(a.x, b.x) - m_origin.x, std::min(a.y, b.y), std::min(a.z, b.z) - m_origin.z},
                 {std::max(a.x, b.x) - m_origin.x, std::max(a.y, b.y), std::max(a.z, b.z) - m_origin.z},
                 block,
                 over});
        }
    }

    /// Air stands for a part that the game does without.
    void furnish(BlockPos pos, BlockState block)
    {
        if (block != BlockState::Air)
            add(pos, pos, block);
    }

    static BlockState pick(const std::vector<BlockState>& blocks, Random& random)
    {
        return blocks.empty() ? BlockState::Air : blocks[random.below(static_cast<int>(blocks.size()))];
    }

    [[nodiscard]] BlockState lying(BlockState block, int axis) const
    {
        return m_blocks.with(block, Property::Axis, axisValues[axis]);
    }

    [[nodiscard]] bool isBuried(BlockPos pos) const
    {
        if (m_landscape.hasDensity()) {
            constexpr int out = maxDungeonRadius + 1;
            const std::array x{pos.x, pos.x - out, pos.x + out, pos.x - out, pos.x + out};
            const std::array z{pos.z, pos.z - out, pos.z - out, pos.z + out, pos.z + out};
            return std::ranges::min(m_landscape.densityAt(x, z, m_landscape.sample(x, z),
                                                          std::array{pos.y - 2, pos.y + 2, pos.y + 6})) > 0;
        }
        const LandSample land = m_landscape.sample(pos.x, pos.z);
        return land.height - land.cliffs > static_cast<float>(pos.y + rockAbove);
    }

    /// Returns how far its inside reaches from the middle.
    int addDungeon(BlockPos middle, Random random)
    {
        const DungeonSettings& kind = m_landscape.settings().dungeons;
        const int radius = random.between(kind.radius.low, kind.radius.high);
        const auto box = [&](int out, int low, int high, BlockState block, Over over) {
            add(middle.offset(-out, low, -out), middle.offset(out, high, out), block, over);
        };
        // Where a cave runs through a wall, it leaves a way in.
        box(radius + 1, 0, 4, kind.wall, Over::Ground);
        box(radius + 1, -1, -1, kind.floor, Over::All);
        box(radius, 0, 3, BlockState::Air, Over::All);
        for (const Face side : sideFaces) {
            const Line line{middle, side};
            add(line.at(radius - 1, 0, radius - 1), line.at(radius - 1, 3, radius - 1), kind.floor);
            if (side == Face::North || random.chance(0.3F)) {
                const auto facing = std::ranges::find(sideFaces, opposite(side)) - sideFaces.begin();
                furnish(line.at(radius, 0, -2),
                        m_blocks.with(kind.chest, Property::Facing, static_cast<int>(facing)));
            }
        }
        furnish(middle, pick(kind.spawners, random));
        return radius;
    }

    void addLoneDungeon()
    {
        const DungeonSettings& kind = m_landscape.settings().dungeons;
        auto [corner, random] = squareOf(dungeonSquare, Purpose::Dungeons);
        if (!random.chance(kind.chance))
            return;
        const BlockPos middle{corner.x + random.between(verge, dungeonSquare - verge),
                              random.between(kind.y.low, kind.y.high),
                              corner.z + random.between(verge, dungeonSquare - verge)};
        if (isNear(middle, middle, maxDungeonRadius + 1) && isBuried(middle))
            addDungeon(middle, random);
    }

    void addFrame(const Line& line, int height, bool lit)
    {
        for (const int aside : {-1, 1})
            add(line.at(0, 0, aside), line.at(0, height - 2, aside), m_mine.post);
        add(line.at(0, height - 1, -1), line.at(0, height - 1, 1), lying(m_mine.beam, 2 - axisOf(line.way)));
        if (lit)
            furnish(line.at(0, height - 1), m_mine.light);
    }

    /// Digs a tunnel, whose floor bridges any cave.
    void hollow(const Line& line, int length, int height)
    {
        add(line.at(0, 0, -1), line.at(length, height - 1, 1), BlockState::Air);
        add(line.at(0, -1, -1), line.at(length, -1, 1), m_mine.floor, Over::Air);
    }

    /// Tunnels cross only at every `framesApart`th cell, and nothing is put in the way there.
    void fitOut(const Line& line, int length, Random random)
    {
        const bool railed = random.chance(0.6F);
        for (int along = 1; along < length; ++along) {
            if (railed && random.chance(0.85F))
                furnish(line.at(along), lying(m_mine.rail, axisOf(line.way)));
            const int aside = random.chance(0.5F) ? -1 : 1;
            if (along % framesApart == 2)
                addFrame({line.at(along), line.way}, tunnelHeight, random.chance(0.3F));
            else if (along % framesApart == 3 && random.chance(0.25F))
                furnish(line.at(along, 0, aside), pick(m_mine.finds, random));
            if (along % framesApart == 3 && random.chance(0.3F))
                furnish(line.at(along, tunnelHeight - 1, -aside), m_mine.web);
        }
    }

    /// Steps up to the open air, if they come out on dry land within the square.
    void addEntrance(const Line& line)
    {
        constexpr int longest = mineSquare / 2 - verge + 4;
        if (!isNear(line.start, line.at(longest), 2))
            return;
        std::vector<int> x;
        std::vector<int> z;
        for (int step = 0; step < longest; ++step) {
            x.push_back(line.at(step).x);
            z.push_back(line.at(step).z);
        }
        const std::vector<LandSample> land = m_landscape.sampleSurface(x, z);
        int steps = 0;
        for (; steps < longest && static_cast<float>(line.start.y + steps) < land[steps].height + 1;
             ++steps) {
            if (land[steps].height < static_cast<float>(m_landscape.settings().seaLevel + 2))
                return;
        }
        if (steps == longest)
            return;

        for (int step = 1; step <= steps; ++step)
            hollow({line.at(step + 1, step), line.way}, 0, tunnelHeight + 1);
        for (int step = steps; step > 1; step -= framesApart)
            addFrame({line.at(step + 1, step), line.way}, tunnelHeight + 2, true);
    }

    void addMine()
    {
        auto [corner, random] = squareOf(mineSquare, Purpose::Mines);
        if (!random.chance(m_mine.chance))
            return;
        const BlockPos hub =
            corner.offset(mineSquare / 2, random.between(m_mine.y.low, m_mine.y.high), mineSquare / 2);
        if (!isBuried(hub))
            return;

        // Each tunnel starts from the end of another. None runs under the first of the entrance's steps.
        const Face entrance = sideFaces[random.below(4)];
        const Line steps{hub, entrance};
        std::vector<std::pair<Line, int>> tunnels{{{hub, opposite(entrance)}, 2 * framesApart}};
        for (int attempts = random.between(m_mine.tunnels.low, m_mine.tunnels.high); attempts > 1;
             --attempts) {
            const auto [parent, parentLength] =
                tunnels[tunnels.size() - 1 - random.below(std::min(4, static_cast<int>(tunnels.size())))];
            const Line line{parent.at(parentLength), sideFaces[random.below(4)]};
            const int length = framesApart * random.between(2, 5);
            const BlockPos end = line.at(length);
            const BlockPos foot = steps.at(framesApart);
            const bool undermines =
                foot.x >= std::min(line.start.x, end.x) && foot.x <= std::max(line.start.x, end.x) &&
                foot.z >= std::min(line.start.z, end.z) && foot.z <= std::max(line.start.z, end.z);
            if (std::max(std::abs(end.x - hub.x), std::abs(end.z - hub.z)) <= mineSquare / 2 - verge &&
                !undermines && line.way != opposite(parent.way) && isBuried(end))
                tunnels.emplace_back(line, length);
        }

        for (const auto& [line, length] : tunnels)
            hollow({line.at(-1), line.way}, length + 2, tunnelHeight);
        for (const auto& [line, length] : tunnels)
            fitOut(line, length, Random(random.next()));
        const BlockPos last = tunnels.back().first.at(tunnels.back().second);
        if (m_landscape.settings().dungeons.wall != BlockState::Air &&
            std::max(std::abs(last.x - hub.x), std::abs(last.z - hub.z)) > 3 * framesApart)
            addDungeon(last, random);
        addEntrance(steps);
    }

    const Landscape& m_landscape;
    const BlockTable& m_blocks;
    const MineSettings& m_mine = m_landscape.settings().mines;
    BlockPos m_origin;
    std::vector<Piece> m_pieces;
};

} // namespace

std::vector<Piece> findStructures(const Landscape& landscape, const BlockTable& blocks, ColumnPos pos)
{
    return Plan(landscape, blocks, pos).draw();
}

bool isNearPiece(std::span<const Piece> pieces, BlockPos pos)
{
    return std::ranges::any_of(pieces, [pos](const Piece& piece) {
        return pos.x >= piece.low.x - 1 && pos.x <= piece.high.x + 1 && pos.y >= piece.low.y - 1 &&
               pos.y <= piece.high.y + 1 && pos.z >= piece.low.z - 1 && pos.z <= piece.high.z + 1;
    });
}

void build(ColumnBuffer& buffer, std::span<const Piece> pieces, const DryCells& dry)
{
    for (const Piece& piece : pieces) {
        for (int z = std::max(0, piece.low.z); z <= std::min(sectionSize - 1, piece.high.z); ++z) {
            for (int x = std::max(0, piece.low.x); x <= std::min(sectionSize - 1, piece.high.x); ++x) {
                const int top = std::min(piece.high.y + 1, buffer.height());
                for (int y = std::max(1, piece.low.y); y < top; ++y) {
                    BlockState& cell = buffer.at(x, y, z);
                    if (dry.contains(cellIndex(x, 0, z), y) &&
                        (piece.over == Over::All || (piece.over == Over::Air) == (cell == BlockState::Air)))
                        cell = piece.block;
                }
            }
        }
    }
}

} // namespace lapidary
