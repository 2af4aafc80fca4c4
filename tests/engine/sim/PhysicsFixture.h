#pragma once

#include "engine/sim/PlayFixture.h"
#include "gameplay/bodies/Body.h"

#include <string>

namespace lapidary::test {

/// A tiny game with a plain `box`, and blocks to build with and to float in.
class PhysicsFixture : public PlayFixture {
protected:
    PhysicsFixture()
    {
        prefab("box", R"("body": {})");
        prefab("drop", R"("body": {"size": 0.25, "solid": false}, "figure": {})");
        prefab("post", "");
        write(
            "blocks.json",
            R"({"blocks": {"rock": {"texture": "rock"}, "wood": {"texture": "rock", "mass": 50, "states": ["axis"]},
            "leaf": {"texture": "rock", "mass": 5, "bears": false}, "magic": {"texture": "rock", "anchors": true},
            "step": {"texture": "rock", "shape": "slab"}, "chest": {"texture": "rock", "slots": 2},
            "water": {"texture": "rock", "shape": "liquid"}}})");
    }

    /// Like `play`, with `put(x, y, z, changes)` for a box, `where(entity)`, `near(a, b, within)`,
    /// `tilt(degrees)` for a rotation about z, and `count(block)` for those in the yard.
    std::string physics(const std::string& body)
    {
        return play(R"(
            local function put(x, y, z, changes) return game.spawn("box", vec(x, y, z), changes) end
            local function where(entity) return entity.transform.position end
            local function near(a, b, within, what)
                t.expect((type(a) == "number" and math.abs(a - b) or a:distance(b)) <= within, (what or "") .. " " .. tostring(a) .. " is near " .. tostring(b))
            end
            local function tilt(degrees) return { z = math.sin(math.rad(degrees / 2)), w = math.cos(math.rad(degrees / 2)) } end
            local function count(block, reach)
                local found = 0
                for x = -reach, reach do for z = -reach, reach do for y = 10, 26 do
                    if game.block(vec(x, y, z)):find(block) then found = found + 1 end
                end end end
                return found
            end )" + body);
    }

    [[nodiscard]] std::vector<Entity> bodies() { return world().entities.with<Body>(); }
    [[nodiscard]] bool areAllAsleep()
    {
        return std::ranges::all_of(
            bodies(), [this](Entity entity) { return world().entities.get<Body>(entity).asleep; });
    }
};

} // namespace lapidary::test
