#include "authoring/document/Forms.h"
#include "authoring/renaming/References.h"
#include "core/Files.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

using testing::ElementsAre;

class ArtEditing : public testing::Test, protected TinyGame {
protected:
    /// Sets a field, and lets the editor see the game that results.
    void set(EditorHarness& harness, const char* label, const char* value) const
    {
        harness.set(label, value);
        harness.save();
        harness.context.game = load();
    }
};

TEST_F(ArtEditing, ADragOverASheetChoosesAClipsFrames)
{
    write("assets/sprites/hero.png", pngBytes(filledImage(64, 48, {9, 9, 9, 255})));
    write("sprites.json", R"({"sprites": {}})");
    EditorHarness harness(path, "sprites.json");
    set(harness, "Add an image", "hero");
    harness.set("Cell", "16, 48");
    EXPECT_THAT(harness.panels().inspector, testing::Contains(testing::Field(&FormField::value, "16,48")))
        << "before the game has followed";
    set(harness, "Cell", "16, 24");
    set(harness, "New clip", "idle");
    set(harness, "New clip", "walk");
    set(harness, "Sheet", "0.3,0.9,0.6,0.1");
    set(harness, "Clip", "idle");
    set(harness, "Sheet", "0.1,0.1,0.1,0.1");
    EXPECT_THAT(harness.bytes(), testing::HasSubstr("\n    } }"))
        << "the end of its clips is indented as it is";
    const SpriteKind& hero = *harness.context.game->sprites.find("hero");
    EXPECT_THAT(hero.findClip("walk")->frames, ElementsAre(2, 3, 4, 5));
    EXPECT_THAT(hero.findClip("idle")->frames, ElementsAre(0));
}

TEST_F(ArtEditing, ABlockGetsAShapeOverlaysSidesAndARate)
{
    write("assets/textures/strip.png", pngBytes(filledImage(16, 32, {9, 9, 9, 255})));
    EditorHarness harness(path, "blocks.json");
    set(harness, "Shape", "stairs");
    set(harness, "Use one for each side", "");
    set(harness, "Top", "strip");
    set(harness, "Side", "strip");
    set(harness, "Use a list", "");
    set(harness, "Rate", "3");
    EXPECT_THAT(harness.bytes(),
                testing::HasSubstr(R"({ "side": ["strip"], "top": "strip" }, "shape": "stairs")"));
    EXPECT_EQ(harness.context.game->textureAnimations.at(0).rate, 3);
}

TEST_F(ArtEditing, AColourIsPickedAndHasNoOtherForm)
{
    EditorHarness harness(path, "blocks.json");
    set(harness, "Texture", "rock");
    set(harness, "Use a list", "");
    set(harness, "Light color", "#FF8000");
    EXPECT_THAT(harness.bytes(), testing::HasSubstr(R"("lightColor": "#ff8000")"));
    EXPECT_EQ(std::ranges::count(harness.panels().inspector, "Use a list", &FormField::label), 0);
}

TEST_F(ArtEditing, TheViewOfATerrainStartsInTheOpenHoweverSteepItIs)
{
    for (const std::string density : {"90 - y + 60 * noise2(x / 40, z / 40)", "math.abs(y - 100) - 9"}) {
        write("biomes.json", R"({"world": {"stone": "rock", "density": ")" + density +
                                 R"("}, "biomes": {"a": {"top": "rock"}}})");
        EditorHarness harness(path, "biomes.json");
        const CanvasView view = harness.settle();
        for (int ahead = 0; ahead < 4; ++ahead)
            EXPECT_EQ(view.snapshot->columns->block(blockAt(
                          view.pose.eye + lookDirection(view.pose.yaw, view.pose.pitch) * (1.0 * ahead))),
                      BlockState::Air)
                << density;
    }
}

TEST_F(ArtEditing, RenamingReachesAsepriteSpritesAndEveryUseOfATexture)
{
    write("assets/sprites/dot.aseprite", threeColourAseprite());
    write("assets/models/box.gltf", squareGltf(""));
    write("sprites.json", R"({"sprites": {"dot": {"width": 2}, "twin": {"image": "dot"}}})");
    write("blocks.json",
          R"({"blocks": {"rock": {"texture": ["rock", "rock"]}}, "textures": {"rock": {"rate": 1}}})");
    write("prefabs/crate.json",
          R"({"components": {"sprite": {"look": "dot"}, "model": {"file": "box", "texture": "rock"}}})");
    static_cast<void>(
        applyChanges(renameFile(*load(), path / "assets/sprites/dot.aseprite", "spot").changes));
    static_cast<void>(applyChanges(renameFile(*load(), path / "assets/textures/rock.png", "slate").changes));
    EXPECT_THAT(listOf(load()->sprites.names()), ElementsAre("spot", "twin"));
    EXPECT_EQ(load()->sprites.find("spot")->width, 2);
}

} // namespace

} // namespace lapidary::test
