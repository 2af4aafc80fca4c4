#pragma once

#include "core/CopyOnWrite.h"
#include "voxel/LayerMask.h"

namespace lapidary {

inline constexpr int maxLight = 15;

/// `Block` is the light of the blocks that have no colour of their own. That of the others is in the last
/// three.
enum class LightChannel : std::uint8_t { Sky, Block, Red, Green, Blue };
inline constexpr std::array lightChannels{LightChannel::Sky, LightChannel::Block, LightChannel::Red,
                                          LightChannel::Green, LightChannel::Blue};
inline constexpr std::array colourChannels{LightChannel::Red, LightChannel::Green, LightChannel::Blue};

/// A level for each LightChannel.
using ChannelLevels = std::array<std::uint8_t, lightChannels.size()>;

/// How bright a level looks, from 0 to 1, as the shaders have it.
[[nodiscard]] constexpr float strengthOfLevel(float level)
{
    const float share = level / maxLight;
    return share * (0.25F + 0.75F * share);
}

/// A level of 0 to 15 for each cell of a layer, as four bit planes.
struct LayerLevels {
    std::array<LayerMask, 4> bits{};

    [[nodiscard]] static constexpr LayerLevels filled(int level)
    {
        return {{LayerMask::filled((level & 1) != 0), LayerMask::filled((level & 2) != 0),
                 LayerMask::filled((level & 4) != 0), LayerMask::filled((level & 8) != 0)}};
    }

    [[nodiscard]] constexpr int at(int index) const
    {
        int level = 0;
        for (int bit = 0; bit < 4; ++bit)
            level |= (bits[bit].test(index) ? 1 : 0) << bit;
        return level;
    }

    [[nodiscard]] LayerMask lit() const { return bits[0] | bits[1] | bits[2] | bits[3]; }

    [[nodiscard]] LayerMask differences(const LayerLevels& other) const
    {
        return (bits[0] ^ other.bits[0]) | (bits[1] ^ other.bits[1]) | (bits[2] ^ other.bits[2]) |
               (bits[3] ^ other.bits[3]);
    }

    [[nodiscard]] LayerMask darkerThan(const LayerLevels& other) const
    {
        LayerMask darker;
        for (int bit = 0; bit < 4; ++bit)
            darker = (~bits[bit] & other.bits[bit]) | (~(bits[bit] ^ other.bits[bit]) & darker);
        return darker;
    }

    /// Every level one lower, but not below 0.
    [[nodiscard]] LayerLevels dimmed() const
    {
        LayerLevels result;
        LayerMask borrow = lit();
        for (int bit = 0; bit < 4; ++bit) {
            result.bits[bit] = bits[bit] ^ borrow;
            borrow &= ~bits[bit];
        }
        return result;
    }

    [[nodiscard]] LayerMask below(int level) const
    {
        LayerMask atLeast = LayerMask::filled(true);
        for (int bit = 0; bit < 4; ++bit)
            atLeast = ((level >> bit) & 1) != 0 ? atLeast & bits[bit] : atLeast | bits[bit];
        return ~atLeast;
    }

    [[nodiscard]] LayerMask equalTo(int level) const
    {
        LayerMask equal = LayerMask::filled(true);
        for (int bit = 0; bit < 4; ++bit)
            equal &= ((level >> bit) & 1) != 0 ? bits[bit] : ~bits[bit];
        return equal;
    }

    void assign(LayerMask cells, int level)
    {
        for (int bit = 0; bit < 4; ++bit)
            bits[bit] = ((level >> bit) & 1) != 0 ? bits[bit] | cells : bits[bit] & ~cells;
    }

    bool operator==(const LayerLevels&) const = default;
};

using LevelCube = std::array<LayerLevels, sectionSize>;

/// One channel of one section's light. It takes no memory while it is all dark or all bright.
class LightLevels {
public:
    LightLevels() = default;
    [[nodiscard]] static LightLevels bright()
    {
        LightLevels levels;
        levels.m_bright = true;
        return levels;
    }

    /// The address is the same for as long as the levels are, so it serves as their version.
    [[nodiscard]] const LevelCube& read() const { return m_levels.get() ? *m_levels.get() : uniform(); }
    LevelCube& edit(Epoch now) { return m_levels.edit(now, uniform()); }

    [[nodiscard]] std::size_t memoryBytes() const { return m_levels.get() ? sizeof(LevelCube) : 0; }

    static const LevelCube allDark;
    static const LevelCube allBright;

private:
    [[nodiscard]] const LevelCube& uniform() const { return m_bright ? allBright : allDark; }

    CopyOnWrite<LevelCube> m_levels;
    bool m_bright = false;
};

inline constexpr LevelCube LightLevels::allDark{};
inline constexpr LevelCube LightLevels::allBright = [] {
    LevelCube cube;
    cube.fill(LayerLevels::filled(maxLight));
    return cube;
}();

} // namespace lapidary
