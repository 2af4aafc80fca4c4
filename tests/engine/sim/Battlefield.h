#pragma once

#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/combat/Health.h"

#include <glm/trigonometric.hpp>

namespace lapidary::test {

/// A tiny game with the sprite `dot`, a thin `fence`, and the patterns that a test writes. Bullets fly at y
/// = 11.
class Battlefield : public RulesFixture {
protected:
    static constexpr double height = 11;

    Battlefield()
    {
        makeFolder(path / "assets/sprites");
        writePng(path / "assets/sprites/dot.png", Image(20, 2));
        write("sprites.json", R"({"sprites": {"dot": {"frames": 10}}})");
        write(
            "blocks.json",
            R"({"shapes": {"thin": {"states": ["facing"], "boxes": [{"from": [0, 0, 7], "to": [12, 16, 8]}]}},
            "blocks": {"rock": {"texture": "rock"}, "fence": {"texture": "rock", "shape": "thin"}}})");
        write("prefabs/foe.json",
              R"({"components": {"target": {"digits": "dot"}, "health": {"most": 1000000}}})");
    }

    void startWith(const std::string& patterns, const std::string& rules = "")
    {
        write("patterns.json", R"({"patterns": {)" + patterns + "}}");
        start(rules);
        EXPECT_EQ(run(1), Lines());
    }

    Entity addFoe(double x, double z)
    {
        return spawn(world(), *world().game->prefabs.find("foe"), {x, 10, z});
    }
    int lossOf(Entity foe) { return maxPoints - world().entities.get<Health>(foe).points; }
    BulletBatch& batchOf(const char* pattern)
    {
        return bulletsOf(world()).batches[world().game->patterns.require(pattern, "pattern")];
    }

    /// Gives the player an emitter that fires a pattern to the north.
    Emitter& arm(const char* pattern)
    {
        return world().entities.add(world().player,
                                    Emitter{{numberIn(Catalog::Pattern, pattern, *world().game)}});
    }

    /// The yaw of each bullet, in whole degrees from -179.
    std::vector<int> headingsOf(const char* pattern)
    {
        std::vector<int> headings;
        const BulletBatch& batch = batchOf(pattern);
        for (std::size_t bullet = 0; bullet < batch.size(); ++bullet) {
            const auto yaw = static_cast<int>(
                std::lround(glm::degrees(std::atan2(batch.east[bullet], -batch.south[bullet]))));
            headings.push_back(yaw == -180 ? 180 : yaw);
        }
        std::ranges::sort(headings);
        return headings;
    }
};

} // namespace lapidary::test
