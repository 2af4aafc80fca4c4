#pragma once

#include "core/Text.h"
#include "support/TinyGame.h"

namespace lapidary::test {

/// Makes a map the first level. In its rows, `#` is solid, `/` and `\` are slopes, `a` and `b` the halves
/// of a gentle one, `=` is one-way, `H` a ladder, `~` ice and `^` a spring. `P` is the player's start.
/// `inside` is added to the map's XML.
inline void drawMap(const TinyGame& tiny, const std::string& view, const std::vector<std::string>& rows,
                    const std::string& inside = {})
{
    const std::string symbols = "#/\\ab=H~^";
    const auto flag = [](const char* name) {
        return std::string(R"(<properties><property name=")") + name +
               R"(" type="bool" value="true"/></properties>)";
    };
    const auto polygon = [](const char* points) {
        return std::string(R"(<objectgroup><object x="0" y="0"><polygon points=")") + points +
               R"("/></object></objectgroup>)";
    };
    const std::vector tiles{flag("solid"),
                            polygon("0,16 16,0 16,16"),
                            polygon("0,0 16,16 0,16"),
                            polygon("0,16 16,8 16,16"),
                            polygon("0,8 16,0 16,16 0,16"),
                            flag("oneWay") + polygon("0,0 16,0 16,4 0,4"),
                            flag("climbable"),
                            flag("slippery"),
                            flag("bouncy")};
    const std::string size =
        R"(width=")" + std::to_string(rows[0].size()) + R"(" height=")" + std::to_string(rows.size()) + '"';
    std::string xml =
        R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + size +
        R"(><properties><property name="view" value=")" + view +
        R"("/></properties><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="9" columns="9"><image source="t.png" width="144" height="16"/>)";
    for (std::size_t id = 0; id < tiles.size(); ++id)
        xml += R"(<tile id=")" + std::to_string(id) + R"(">)" + tiles[id] + "</tile>";
    std::vector<std::string> cells;
    std::string start;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const char symbol : rows[row])
            cells.push_back(std::to_string(symbols.find(symbol) + 1));
        if (const std::size_t column = rows[row].find('P'); column != std::string::npos)
            start = R"(<object id="99" type="spawn" x=")" + std::to_string(16 * column + 8) + R"(" y=")" +
                    std::to_string(16 * row + (view == "side" ? 16 : 8)) + R"("><point/></object>)";
    }
    std::filesystem::remove(tiny.path / "levels/yard.json");
    tiny.write("levels/yard.tmx", xml + R"(</tileset><layer id="1" )" + size + R"(><data encoding="csv">)" +
                                      joined(cells, ",") + R"(</data></layer><objectgroup id="2">)" + start +
                                      "</objectgroup>" + inside + "</map>");
}

} // namespace lapidary::test
