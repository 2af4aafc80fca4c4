#include "gameplay/survival/Inventory.h"
#include "e2e/Devices.h"
#include "gameplay/survival/Survival.h"

namespace lapidary::test {

namespace {

/// Wildlands on its plain, with ten planks and eight coal in the first two slots, a chest in sight, and a
/// puffcap on P.
ShellOptions stocked()
{
    auto game = std::make_shared<Game>(*flatWildlands());
    game->actions.add({"summon", "Summon", {"P"}});
    game->rules.push_back({{"stock.lua"}, R"(
        on("start", function()
            game.give(game.player(), "planks", 10)
            game.give(game.player(), "coal", 8)
            game.setBlock({0, 22, -2}, "chest")
        end)
        on("action", "summon", function() game.spawn("puffcap", {3, 21, 0.5}) end))"});
    return {.game = CheckedGame{game, {}},
            .start = StartOptions{.position = Vec3(0.5, flatGround, 0.5)},
            .viewRadius = 2};
}

/// Waits until the slots that hold something are these, each as `slot:item*count`.
testing::AssertionResult holds(GameShell& shell, const std::string& expected)
{
    std::string found;
    const auto describe = [&] {
        const Snapshot& now = *shell.world()->snapshot();
        found.clear();
        now.entities.forEach<Inventory>([&](Entity entity, const Inventory& inventory) {
            for (int slot = 0; slot < inventory.size; ++slot) {
                if (const Stack& stack = inventory.stacks[slot]; stack.count > 0)
                    found += (found.empty() ? "" : " ") +
                             std::to_string(slot + (entity == now.player.entity ? 0 : firstContainerSlot)) +
                             ':' + now.game->items[stack.item].name + '*' + std::to_string(stack.count);
            }
        });
        return found == expected;
    };
    return eventually(describe) ? testing::AssertionSuccess() : testing::AssertionFailure() << found;
}

class Mouse : public ShellFixture {
protected:
    void on(const char* name, const char* commands)
    {
        const QPoint at = shell->window().mapToGlobal(middleOf(name));
        input(QStringLiteral("mousemove %1 %2 %3").arg(at.x()).arg(at.y()).arg(QLatin1String(commands)));
    }
};

TEST_F(Mouse, ItDragsSplitsQuickMovesCraftsAndFillsAChest)
{
    open(stocked());
    EXPECT_TRUE(shows("+8 Coal"));
    input("key e");
    ASSERT_TRUE(reaches("Inventory"));
    on("slot0", "mousedown 1");
    on("slot12", "mouseup 1");
    ASSERT_TRUE(holds(*shell, "1:coal*8 12:planks*10"));
    on("slot1", "click 3");
    on("slot2", "click 3");
    on("slot3", "click 1");
    ASSERT_TRUE(holds(*shell, "1:coal*4 2:coal*1 3:coal*3 12:planks*10"));
    on("slot3", "keydown shift click 1 keyup shift");
    click("recipe_stick");
    ASSERT_TRUE(holds(*shell, "0:stick*4 1:coal*4 2:coal*1 9:coal*3 12:planks*8"));
    on("recipe_torch", "click 3");
    on("slot12", "mousedown 1");
    input("mousemove_relative -- -230 0 mouseup 1");
    ASSERT_TRUE(holds(*shell, "1:coal*4 3:torch*16"));

    click("close");
    ASSERT_TRUE(reaches("Hud"));
    input("click 3");
    ASSERT_TRUE(reaches("Inventory"));
    on("slot3", "mousedown 1");
    on("slot1004", "mouseup 1");
    EXPECT_TRUE(eventually([&] { return accessibleName(item("slot1004")) == u"Torch, 16"; }));
    input("key Escape");
    ASSERT_TRUE(reaches("Hud"));
    input("key e");
    ASSERT_TRUE(reaches("Inventory"));
    EXPECT_TRUE(eventually([&] { return shows("recipe_planks") && !shows("slot1004"); }));
}

using Keyboard = ShellFixture;

TEST_F(Keyboard, AloneItMovesSplitsAndCraftsAndClosingLosesNothing)
{
    open(stocked());
    input("key e");
    ASSERT_TRUE(reaches("Inventory"));
    input("key r key Down key Return key Up key Right key f");
    ASSERT_TRUE(holds(*shell, "0:planks*5 9:planks*5 10:coal*8"));
    input("key --repeat 8 Right key Down");
    EXPECT_EQ(focused(), u"Stick × 4");
    input("key Return key Left key --repeat 8 Left key Return key e");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_TRUE(holds(*shell, "0:planks*5 1:stick*4 9:planks*3 10:coal*8"));
    input("key q");
    EXPECT_TRUE(holds(*shell, "0:planks*4 1:stick*4 9:planks*3 10:coal*8"));
}

TEST_F(Keyboard, AnExplosionFlashesAndLowersTheHearts)
{
    open(stocked());
    input("key p");
    ASSERT_TRUE(eventually([&] { return shows("heartFlash"); }));
    EXPECT_LT(item("health").property("value").toInt(), 15);
    EXPECT_GT(shell->world()->scene().particles().count(), 50);
}

TEST_F(Gamepad, AloneItMovesSplitsQuickMovesAndCrafts)
{
    open(stocked());
    plug();
    press("X");
    ASSERT_TRUE(reaches("Inventory"));
    press("Y DpadDown Y DpadRight A DpadUp");
    EXPECT_TRUE(shows("RT: Quick move"));
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    ASSERT_TRUE(holds(*shell, "0:planks*5 9:planks*1 10:planks*4 11:coal*8"));
    press("DpadRight DpadRight DpadRight DpadRight DpadRight DpadRight DpadRight DpadRight DpadDown DpadDown "
          "A B");
    EXPECT_TRUE(holds(*shell, "0:planks*5 1:workbench*1 9:planks*1 11:coal*8"));
    EXPECT_TRUE(reaches("Hud"));
}

TEST_F(Touch, AloneItDragsSplitsQuickMovesAndCrafts)
{
    open(stocked());
    tap({400, 100});
    tap("inventoryButton");
    ASSERT_TRUE(reaches("Inventory"));
    fingers().press(0, middleOf("slot0"));
    fingers().move(0, middleOf("slot20"));
    settle();
    fingers().release(0, middleOf("slot20"));
    ASSERT_TRUE(holds(*shell, "1:coal*8 20:planks*10"));
    for (const char* name : {"slot1", "Split", "slot5", "slot20", "Quick move", "recipe_stick"})
        tap(name);
    EXPECT_TRUE(holds(*shell, "0:planks*8 1:coal*4 2:stick*4 5:coal*4"));
    tap("Close");
    EXPECT_TRUE(reaches("Hud"));
}

} // namespace

} // namespace lapidary::test
