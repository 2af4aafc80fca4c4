#include "formats/ldtk/ValueSheet.h"

#include "tiles/TileMap.h"
#include <algorithm>
#include <glm/gtc/packing.hpp>
#include <glm/gtc/type_precision.hpp>

namespace lapidary {

std::string spareColour(std::size_t index)
{
    static constexpr std::array colours{"#3fb950", "#4493f8", "#e3b341", "#e5533d", "#bc6ff1", "#39c5cf",
                                        "#f0883e", "#ff7ad9", "#a5d65a", "#7d8cff", "#a9794a", "#d7dae0",
                                        "#2a8a74", "#8f3a84", "#f5e6a3", "#6f7786"};
    return colours[index % colours.size()];
}

Image valueSheet(std::span<const std::string> colours, int width, int height)
{
    const int rows = (static_cast<int>(colours.size()) + 2 * valueSheetColumns - 1) / valueSheetColumns;
    Image sheet(valueSheetColumns * width, rows * height);
    for (int id = 0; id < rows * valueSheetColumns; ++id) {
        const glm::u8vec4 colour = glm::packUnorm<std::uint8_t>(
            parseColour(id < std::ssize(colours) ? colours[id] : spareColour(id)).value_or(glm::vec4(1)));
        Image swatch(width, height);
        std::ranges::fill(swatch.pixels, Rgba{colour.r, colour.g, colour.b, 255});
        paste(sheet, swatch, id % valueSheetColumns * width, id / valueSheetColumns * height);
    }
    return sheet;
}

} // namespace lapidary
