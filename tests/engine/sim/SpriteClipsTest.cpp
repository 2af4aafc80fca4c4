#include "engine/sim/RulesFixture.h"
#include "engine/storage/Saved.h"
#include "gameplay/sprites/Sprite.h"
#include "support/ArtFiles.h"
#include "support/DrawnMap.h"

namespace lapidary::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SpriteClips : public RulesFixture {
protected:
    SpriteClips()
    {
        write("assets/sprites/sheet.png", pngBytes(filledImage(41, 51, {9, 9, 9, 255})));
        write("assets/sprites/dot.aseprite", threeColourAseprite());
    }

    /// Four cells by four, of 8 by 10 pixels.
    void declareClips(const std::string& clips)
    {
        write("sprites.json",
              R"({"sprites": {"sheet": {"cell": [8, 10], "margin": 1, "spacing": 2, "clips": {)" + clips +
                  "}}}}");
    }

    /// The player's clip after a step in each of these directions, with a `*` where it is mirrored.
    Lines clipsAfter(const std::vector<Vec2>& moves)
    {
        write("prefabs/player.json", R"({"components": {"sprite": {"look": "sheet"}, "gait": {}}})");
        drawMap(*this, "flat", {".....", ".....", "..P..", ".....", "....."});
        start("");
        Lines clips;
        for (const Vec2& move : moves) {
            run(20, {{actions::move, move.x, move.y}});
            const auto& sprite = world().entities.get<Sprite>(world().player);
            clips.push_back(sprite.clip + (sprite.flip ? "*" : "") + (sprite.frame < 0 ? "" : " held"));
        }
        return clips;
    }
};

TEST_F(SpriteClips, AGridIsCutIntoClipsAndWrongOnesAreFaults)
{
    declareClips(R"("run": {"row": 1, "from": 2, "frames": 3, "rate": 2}, "rest": {"row": 3, "from": 1})");
    const std::shared_ptr game = load();
    const SpriteKind& sheet = *game->sprites.find("sheet");
    EXPECT_EQ(sheet.cells.at(6) - sheet.cells.at(0), glm::ivec2(20, 12));
    EXPECT_THAT(sheet.findClip("Run")->frames, ElementsAre(6, 7, 8));
    EXPECT_THAT(sheet.findClip("rest")->frames, ElementsAre(13, 14, 15));
    EXPECT_EQ(sheet.findClip("run")->cellAt(2, true), 7);
    EXPECT_EQ(sheet.findClip("run")->cellAt(2, false), 8);

    write("prefabs/crate.json", R"({"components": {"sprite": {"look": "sheet", "clip": "rn"}}})");
    EXPECT_THAT(faults(), HasSubstr("crate.json:1: there is no clip of sheet called \"rn\""));
    declareClips(R"("rn": {"row": 3, "frames": 5})");
    EXPECT_THAT(faults(), HasSubstr("sprites.json:1: the clip \"rn\" runs past the end of its sheet"));
}

TEST_F(SpriteClips, PixelsPerBlockSizesEverySpriteThatHasNoWidth)
{
    write(
        "sprites.json",
        R"({"pixelsPerBlock": 4, "sprites": {"sheet": {"cell": [8, 12]}, "wide": {"image": "sheet", "width": 3}}})");
    const std::shared_ptr game = load();
    EXPECT_EQ(game->sprites.find("sheet")->size(), glm::vec2(2, 3));
    EXPECT_EQ(game->sprites.find("wide")->size().x, 3);
    EXPECT_EQ(game->sprites.find("dot")->size().x,
              static_cast<float>(game->sprites.find("dot")->pixels.x) / 4);
}

TEST_F(SpriteClips, AnAsepriteFileIsASpriteWhoseFramesLastAsItSays)
{
    const std::shared_ptr game = load();
    const SpriteKind& dot = *game->sprites.find("dot");
    for (const auto& [seconds, channel] : {std::pair(0.09, 0), {0.1, 1}, {0.39, 1}, {0.4, 2}, {0.5, 0}}) {
        const glm::ivec2 corner = dot.cells.at(dot.findClip("walk")->cellAt(seconds, true));
        EXPECT_EQ(game->spriteAtlas.at(corner.x, corner.y)[channel], 255) << seconds;
    }
}

TEST_F(SpriteClips, AGaitChoosesAmongFourOrEightDirectionsAndMirrorsWhatIsMissing)
{
    declareClips(
        R"("walk_down": {}, "walk_up": {}, "walk_left": {}, "walk_right": {}, "idle_left": {}, "idle_up": {})");
    EXPECT_THAT(clipsAfter({{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {0, 0}, {1, 1}, {0, 0}}),
                ElementsAre("walk_right", "walk_up", "walk_down", "walk_left", "idle_left", "walk_right",
                            "idle_left*"));
    declareClips(R"("Walk N": {}, "Walk NE": {}, "Walk E": {}, "walkDownRight": {}, "Walk S": {})");
    EXPECT_THAT(clipsAfter({{1, 1}, {-1, -1}, {-1, 0}, {0, 0}}),
                ElementsAre("Walk NE", "walkDownRight*", "Walk E*", "Walk E* held"));
    declareClips(R"("walk": {}, "idle": {})");
    EXPECT_THAT(clipsAfter({{-1, 0}, {0, 1}, {0, 0}, {1, 0}}),
                ElementsAre("walk*", "walk*", "idle*", "walk"));
}

TEST_F(SpriteClips, AClipStartsWithItsEntityAndEndsOnce)
{
    write("prefabs/blow.json", R"({"components": {"sprite": {"look": "dot", "clip": "attack"}}})");
    start(R"(on("tick", function() if game.tick() == 50 then game.spawn("blow", {2, 10, 2}) end end)
             on("clipEnd", function(event) print(event.clip, game.tick()) end))");
    EXPECT_THAT(run(70), IsEmpty());
    EXPECT_THAT(run(200), ElementsAre("attack 74")) << "it lasts 0.4 seconds";
}

TEST_F(Saved, ASpritesClipEndsAtTheSameTickWhereverItIsSaved)
{
    declare(R"("variables": {"ended": {"type": "list", "of": "integer"}})");
    write("assets/sprites/dot.aseprite", threeColourAseprite());
    write("prefabs/blow.json", R"({"components": {"sprite": {"look": "dot", "clip": "attack"}}})");
    write("rules/main.lua",
          R"(on("tick", function() if game.tick() == 5 then game.spawn("blow", {2, 10, 2}) end end)
                               on("clipEnd", function() table.insert(vars.ended, game.tick()) end))");
    for (int part = 0; part < 40; ++part) {
        Session session(file, load());
        session.wait(1);
        ASSERT_EQ(session.save(), "");
    }
    EXPECT_EQ(Session(file, load()).variable("ended"), Value(Value::List{29}));
}

} // namespace

} // namespace lapidary::test
