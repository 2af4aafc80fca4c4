#include "meshing/PaddedLight.h"

#include <cstring>

namespace lapidary {
namespace {

/// Eight cells of 16 bits.
struct alignas(16) Lanes {
    std::array<std::uint64_t, 2> words{};
};

/// A byte's bits, each as the lowest bit of a cell.
constexpr auto lanesOfByte = [] {
    std::array<Lanes, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        for (std::size_t bit = 0; bit < 8; ++bit)
            table[byte].words[bit / 4] |= std::uint64_t{(byte >> bit) & 1} << (bit % 4 * 16);
    }
    return table;
}();

/// The planes of one layer of one section that hold any bit, and the bit of a cell that each gives.
class LayerPlanes {
public:
    LayerPlanes(const LayerLevels& sky, const LayerLevels& block, const LayerMask& opaque)
    {
        for (int bit = 0; bit < 4; ++bit) {
            add(sky.bits[bit], bit);
            add(block.bits[bit] & ~opaque, blockLightShift + bit);
        }
        add(opaque, occlusionShift);
    }

    /// Writes the 16 cells of a row.
    void unpackRow(int z, std::uint16_t* cells) const
    {
        std::array<Lanes, 2> halves{};
        for (int i = 0; i < m_count; ++i) {
            const std::uint16_t row = m_planes[i].row(z);
            for (std::size_t word = 0; word < 2; ++word) {
                halves[0].words[word] |= lanesOfByte[row & 255].words[word] << m_shifts[i];
                halves[1].words[word] |= lanesOfByte[row >> 8].words[word] << m_shifts[i];
            }
        }
        std::memcpy(cells, halves.data(), sizeof halves);
    }

private:
    void add(const LayerMask& plane, int shift)
    {
        m_planes[m_count] = plane;
        m_shifts[m_count] = shift;
        m_count += plane.any() ? 1 : 0;
    }

    std::array<LayerMask, 9> m_planes;
    std::array<int, 9> m_shifts{};
    int m_count = 0;
};

/// The cells at one x of four rows, as four cells of 16 bits.
std::uint64_t unpackAcross(const LayerLevels& sky, const LayerLevels& block, const LayerMask& opaque, int x,
                           int word)
{
    const auto take = [&](const LayerMask& plane) { return (plane.words[word] >> x) & LayerMask::westBits; };
    const std::uint64_t closed = take(opaque);
    std::uint64_t cells = closed << occlusionShift;
    for (int bit = 0; bit < 4; ++bit)
        cells |= take(sky.bits[bit]) << bit | (take(block.bits[bit]) & ~closed) << (blockLightShift + bit);
    return cells;
}

} // namespace

const std::array<CornerLight, 4U << occlusionShift> PaddedLight::means = [] {
    std::array<CornerLight, 4U << occlusionShift> table{};
    for (std::size_t index = 0; index < table.size(); ++index) {
        const auto sum = static_cast<CornerLight>(index);
        const int open = 4 - occlusionOf(sum);
        const auto mean = [open](int total) { return std::min((total * 4 + open / 2) / open, maxLight * 4); };
        table[index] = cornerLight(mean(skyOf(sum)), mean(blockOf(sum)), occlusionOf(sum));
    }
    return table;
}();

void PaddedLight::reset(const Neighbourhood& around, int y, LightChannel channel)
{
    m_ready = 0;
    for (int i = 0; i < 27; ++i) {
        const SectionPos pos{i % 3 - 1, y + i / 9 - 1, i / 3 % 3 - 1};
        m_sources[i / 9][i % 9] = {&around.light(LightChannel::Sky, pos), &around.light(channel, pos),
                                   &around.section(pos).opaque()};
    }
}

void PaddedLight::unpack(int y)
{
    const auto& sources = m_sources[(y >> 4) + 1];
    const int layer = y & 15;
    std::uint16_t* cells = &m_cells[static_cast<std::size_t>(y + 1) * strides[1]];

    for (int dz = -1; dz <= 1; ++dz) {
        // The rows of this section that the padded layer holds, and where its row 0 would fall.
        const int first = dz < 0 ? sectionSize - 1 : 0;
        const int last = dz > 0 ? 0 : sectionSize - 1;
        const auto rowAt = [&](int z) { return cells + std::ptrdiff_t{dz * sectionSize + z + 1} * width; };

        const Source& middle = sources[(dz + 1) * 3 + 1];
        const LayerPlanes planes((*middle.sky)[layer], (*middle.block)[layer], (*middle.opaque)[layer]);
        for (int z = first; z <= last; ++z)
            planes.unpackRow(z, rowAt(z) + 1);

        for (const int dx : {-1, 1}) {
            const Source& side = sources[(dz + 1) * 3 + 1 + dx];
            for (int word = first / 4; word <= last / 4; ++word) {
                const std::uint64_t four =
                    unpackAcross((*side.sky)[layer], (*side.block)[layer], (*side.opaque)[layer],
                                 dx < 0 ? sectionSize - 1 : 0, word);
                for (int z = std::max(first, word * 4); z <= std::min(last, word * 4 + 3); ++z)
                    rowAt(z)[dx < 0 ? 0 : width - 1] = static_cast<std::uint16_t>(four >> (z % 4 * 16));
            }
        }
    }
}

} // namespace lapidary
