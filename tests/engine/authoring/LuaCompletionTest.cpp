#include "authoring/data/LuaCompletion.h"

#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

TEST(LuaCompletion, ItOffersWhatFitsWhereTheTextEnds)
{
    const TinyGame files;
    files.declare(
        R"("variables": {"score": "integer", "best": {"type": "record", "fields": {"who": "entity", "wave": "integer"}}},
        "components": {"mark": {"count": "integer"}}, "actions": {"dash": {}})");
    files.write("rules/a.lua", "function scoreOf() end");
    const std::shared_ptr game = files.load();
    for (const auto& [before, expected] : std::map<std::string, std::string>{
             {"game.startT", "startTimer"},
             {"vars.", "best score"},
             {"vars.best.w", "wave who"},
             {"vars.best.who.ma", "mark"},
             {"game.player().mark.", "count"},
             {"e.transform.position.", "x y z"},
             {"e.transform.position:d", "distance dot"},
             {"math.fl", "floor"},
             {"x = sco", "scoreOf"},
             {"on(\"trigger", "triggerEnter triggerLeave"},
             {"on('death', 'c", "crate"},
             {"on('action', '", "dash"},
             {"on('triggerEnter', 'zone', function(e)\n if e.", "entity trigger"},
             {"on('triggerEnter', function(event) event.trigger.mar", "mark"},
             {"game.spawn(\"", "crate player zone"},
             {"game.query { prefab = 'z", "zone"},
             {"game.playSound('a', {1, 2, 3}, { ", "follows loops name pitch volume"},
             {"game.playSound('a', nil, {pitch = f(1, 2), v", "volume"},
             {"game.playSound('a', nil, {pitch = v", "vars vec"},
             {"game.playSound('a', {v", "vars vec"},
             {"game.query { wi", "with within"},
             {"t.hold('ju", "jump"},
             {"t.wa", "wait waitUntil"},
             {"-- game.", ""},
             {"print('game.", ""},
             {"game.spawn(\"crate\"", ""},
             {"x = 1.", ""}}) {
        std::vector<std::string> words;
        for (const auto& word : completeLua(before, *game, true))
            words.push_back(word.first);
        EXPECT_EQ(joined(words, " "), expected) << before;
    }
}

} // namespace
} // namespace lapidary::test
