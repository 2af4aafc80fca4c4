#include "voxel/VoxelPatch.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <charconv>

namespace lapidary {

void VoxelPatch::check() const
{
    if (originOf(at.section()) != at || !at.inWorld())
        throw Error(R"("at" must be three multiples of 16, with y from 0 to 240)");
    static_cast<void>(decodeRuns(runs, palette.size()));
}

std::string encodeRuns(const PatchCells& cells)
{
    std::string runs;
    for (const auto* start = cells.begin(); start != cells.end();) {
        const auto* end =
            std::find_if(start, cells.end(), [start](std::uint16_t cell) { return cell != *start; });
        if (end != cells.end() || *start != 0) {
            if (!runs.empty())
                runs += ' ';
            if (end - start > 1)
                runs += std::to_string(end - start) + '*';
            runs += std::to_string(*start);
        }
        start = end;
    }
    return runs;
}

PatchCells decodeRuns(std::string_view runs, std::size_t paletteSize)
{
    PatchCells cells{};
    std::size_t filled = 0;
    for (std::size_t at = 0; (at = runs.find_first_not_of(' ', at)) != std::string_view::npos;) {
        const std::string_view word = runs.substr(at, runs.find(' ', at) - at);
        const char* const end = word.data() + word.size();
        std::uint16_t count = 1;
        std::uint16_t entry = 0;
        auto read = std::from_chars(word.data(), end, entry);
        if (read.ec == std::errc() && read.ptr != end && *read.ptr == '*') {
            count = entry;
            read = std::from_chars(read.ptr + 1, end, entry);
        }
        if (read.ec != std::errc() || read.ptr != end || entry > paletteSize)
            throw Error(inQuotes(word) +
                        " must be a place in the palette, from 1, or 0; or a count, a * and such a place");
        if (filled + count > cells.size())
            throw Error("the runs hold more than the 4096 cells of a section");
        std::fill_n(cells.begin() + filled, count, entry);
        filled += count;
        at += word.size();
    }
    return cells;
}

} // namespace lapidary
