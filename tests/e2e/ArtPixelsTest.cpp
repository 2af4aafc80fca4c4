#include "core/Files.h"
#include "e2e/CommandLine.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <QImage>

namespace lapidary::test {

namespace {

/// Maps that `render` draws at their own size, whose first tile is the ground.
class ArtPixels : public CommandLine, protected TinyGame {
protected:
    ArtPixels() { writePlainTileset(path); }

    QImage render(const std::string& rest)
    {
        write("levels/map.tmx", plainMap(4, 4, "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", rest));
        const std::filesystem::path picture = path.parent_path() / "out.png";
        EXPECT_EQ(run(("render \"" + pathText(path / "levels/map.tmx") + "\" -o \"" + pathText(picture) + '"')
                          .c_str())
                      .error,
                  "");
        return QImage(fromPath(picture));
    }

    static std::string placed(const std::string& prefab, int x, int y, const std::string& attributes = {})
    {
        return R"(<object x=")" + std::to_string(x) + R"(" y=")" + std::to_string(y) + "\" " + attributes +
               R"(><properties><property name="prefab" value=")" + prefab + R"("/></properties></object>)";
    }

    static QColor tile(int id)
    {
        const Rgba colour = colourOfPlainTile(id);
        return {colour[0], colour[1], colour[2]};
    }
};

TEST_F(ArtPixels, StandingSpritesSortWithEachOtherAndWithUprightTiles)
{
    write("assets/sprites/tall.png", pngBytes(filledImage(16, 32, {255, 255, 255, 255})));
    write("sprites.json", R"({"sprites": {"tall": {"layer": "standing"}}})");
    write("prefabs/red.json", R"({"components": {"sprite": {"look": "tall", "tint": [1, 0, 0]}}})");
    write("prefabs/blue.json", R"({"components": {"sprite": {"look": "tall", "tint": [0, 0, 1]}}})");
    const std::string tree = R"(<object gid="21" x="16" y="44" width="16" height="16"/>)";
    const QImage picture =
        render("<objectgroup>" + placed("red", 30, 50) + tree + placed("blue", 20, 40) + "</objectgroup>");
    EXPECT_EQ(picture.pixelColor(25, 35), Qt::red);
    EXPECT_EQ(picture.pixelColor(18, 35), tile(20));
    EXPECT_EQ(picture.pixelColor(18, 20), Qt::blue);
    EXPECT_EQ(picture.pixelColor(25, 20), Qt::red);
    EXPECT_EQ(picture.pixelColor(34, 49), Qt::red) << "it stands on its feet";
    EXPECT_EQ(picture.pixelColor(34, 51), tile(0));
}

TEST_F(ArtPixels, ATileObjectWhosePrefabHasNoLookShowsItsTile)
{
    write("assets/sprites/dot.aseprite", threeColourAseprite());
    write("prefabs/dot.json", R"({"components": {"sprite": {"look": "dot", "scale": 4}}})");
    const std::string sized = R"(gid="6" width="16" height="16")";
    const QImage picture = render("<objectgroup>" + placed("crate", 0, 16, sized) +
                                  placed("dot", 32, 48, sized) + "</objectgroup>");
    EXPECT_EQ(picture.pixelColor(2, 2), tile(5));
    EXPECT_EQ(picture.pixelColor(34, 34), tile(0));
}

TEST_F(ArtPixels, OnASideViewSpritesAndTilesTiltWithTheirBodies)
{
    Image bar = filledImage(16, 8, {255, 0, 0, 255});
    std::fill_n(bar.pixels.begin(), 16 * 4, Rgba{0, 0, 255, 255});
    write("assets/sprites/bar.png", pngBytes(bar));
    write("sprites.json", R"({"sprites": {"bar": {"layer": "standing"}}})");
    write("prefabs/bar.json",
          R"({"components": {"sprite": {"look": "bar"}, "body": {"size": [1, 0.5, 1]}}})");
    write("prefabs/beam.json",
          R"({"components": {"body": {"size": [1.5, 0.5, 1], "rotation": {"z": 1, "w": 1}}}})");
    const QImage picture =
        render(R"(<properties><property name="view" value="side"/></properties><objectgroup>)" +
               placed("bar", 20, 8, R"(width="16" height="8" rotation="90")") +
               placed("beam", 28, 48, R"(gid="6" width="24" height="8")") + "</objectgroup>");
    // The rectangle covers x from 12 to 20, and y from 8 to 24.
    EXPECT_EQ(picture.pixelColor(18, 10), Qt::blue) << "its top points right";
    EXPECT_EQ(picture.pixelColor(14, 22), Qt::red);
    EXPECT_EQ(picture.pixelColor(22, 16), tile(0));
    EXPECT_EQ(picture.pixelColor(40, 34), tile(5));
    EXPECT_EQ(picture.pixelColor(30, 44), tile(0));
}

TEST_F(ArtPixels, LayersBlendAndTextIsDrawnInItsBox)
{
    const QImage picture =
        render(R"(<objectgroup mode="multiply"><object gid="6" y="16" width="16" height="16"/></objectgroup>
        <objectgroup mode="add"><object gid="6" x="16" y="16" width="16" height="16"/></objectgroup>
        <objectgroup><object y="32" width="64" height="32"><text pixelsize="28" bold="1" halign="right" color="#ff00ff">H</text></object></objectgroup>)");
    EXPECT_NEAR(picture.pixelColor(8, 8).green(), tile(0).green() * tile(5).greenF(), 1.5);
    EXPECT_NEAR(picture.pixelColor(24, 8).green(), std::min(255, tile(0).green() + tile(5).green()), 1.5);
    std::array<int, 2> inked{};
    for (int pixel = 0; pixel < 64 * 32; ++pixel)
        inked[pixel % 64 / 32] += picture.pixelColor(pixel % 64, 32 + pixel / 64) == Qt::magenta ? 1 : 0;
    EXPECT_EQ(inked[0], 0);
    EXPECT_GT(inked[1], 40);
}

TEST_F(ArtPixels, ATilesetKeepsItsTilesWhenItsImageGrowsAndItsFillModeIsDrawn)
{
    const QImage picture = render(
        R"(<tileset firstgid="100" name="narrow" tilewidth="16" tileheight="16" columns="4" tilecount="16"
        fillmode="preserve-aspect-fit"><image source="../assets/tilesets/plain.png" width="64" height="64"/></tileset>
        <objectgroup><object gid="105" y="16" width="48" height="16"/></objectgroup>)");
    EXPECT_EQ(picture.pixelColor(24, 8), tile(9));
    EXPECT_EQ(picture.pixelColor(8, 8), tile(0));
}

TEST_F(ArtPixels, RenderGivesAFrameOfAnAsepriteFileWithoutADisplay)
{
    writeFileAtomically(toPath(CommandLine::folder.path()) / "dot.ase", threeColourAseprite());
    ASSERT_EQ(run("render dot.ase --frame 2 -o dot.png", "DISPLAY=").error, "");
    EXPECT_EQ(QImage(CommandLine::folder.filePath(QStringLiteral("dot.png"))).pixelColor(0, 0), Qt::green);
    EXPECT_EQ(run("render dot.ase --frame 4 -o dot.png").status, 2);
}

} // namespace

} // namespace lapidary::test
