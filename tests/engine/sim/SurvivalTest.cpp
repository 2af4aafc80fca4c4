#include "gameplay/survival/Survival.h"
#include "engine/Property.h"
#include "engine/sim/WildlandsFixture.h"
#include "gameplay/combat/Health.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/PlayerStatus.h"

namespace lapidary::test {

namespace {

class Survival : public WildlandsFixture {
protected:
    static constexpr BlockPos ahead{0, ground, -1};

    /// The ticks that it takes.
    int dig(const char* block, const char* tool)
    {
        fill(ahead, ahead, stateOf(block));
        hand() = {itemOf(tool), itemOf(tool) == ItemId::None ? 0 : 1};
        lookAt(middleOf(ahead));
        run(1, {{actions::dig, 1}});
        const int ticks = 1 + runUntil([&] { return at(ahead) == "air"; });
        run(60, {{actions::dig, 0}});
        return ticks;
    }

    void craft(const char* item, int times = 1) { run(1, {crafting(*world().game, item, times)}); }

    void move(int from, int to, int count = 0)
    {
        run(1, {{.kind = actions::moveStack,
                 .value = Value::Record{{"from", from}, {"to", to}, {"count", count}}}});
    }

    /// How many of each item there are anywhere. A stack that is too large spoils the count.
    std::map<ItemId, int> census()
    {
        std::map<ItemId, int> counts;
        for (const Entity holder : world().entities.with<Inventory>()) {
            for (const Stack& stack : of<Inventory>(holder).stacks)
                counts[stack.item] +=
                    stack.count + (stack.count > world().game->items[stack.item].stackSize ? 1000 : 0);
        }
        for (const Entity entity : world().entities.with<Pickup>())
            counts[of<Pickup>(entity).item] += of<Pickup>(entity).count;
        return counts;
    }

    Stacks& stacks() { return own<Inventory>().stacks; }
};

TEST_F(Survival, DiggingTakesTheTimeOfBlockAndToolAndOnlyAGoodToolGetsOre)
{
    EXPECT_EQ(dig("stone", "air"), 270);
    EXPECT_EQ(dig("stone", "iron_axe"), 270);
    EXPECT_EQ(carried("cobblestone"), 0);
    EXPECT_EQ(dig("stone", "wooden_pickaxe"), 90);
    EXPECT_EQ(carried("cobblestone"), 1);
    EXPECT_EQ(dig("iron_ore", "wooden_pickaxe"), 160);
    EXPECT_EQ(carried("iron_ore"), 0);
    EXPECT_EQ(dig("iron_ore", "stone_pickaxe"), 96);
    EXPECT_EQ(carried("iron_ore"), 1);
}

TEST_F(Survival, LettingGoOrLookingAwayLosesTheProgress)
{
    lookAt({0.5, ground, -1.5});
    run(135, {{actions::dig, 1}});
    EXPECT_NEAR(statusIn(*simulation.snapshot()).dug, 0.5, 1e-6);
    EXPECT_FALSE(statusIn(*simulation.snapshot()).canHarvest);
    lookAt({2.5, ground, -1.5});
    EXPECT_LT(statusIn(*simulation.snapshot()).dug, 0.01);
    run(50);
    run(1, {{actions::dig, 0}});
    EXPECT_EQ(statusIn(*simulation.snapshot()).dug, 0);
}

TEST_F(Survival, APlantThatIsBuiltOverGivesWhatDiggingItWould)
{
    fill(ahead, ahead.offset(0, 2, 0), stateOf("reeds"));
    hand() = {itemOf("torch"), 1};
    lookAt(cornerOf(ahead) + Vec3(0.5, 0.2, 0.8));
    click(actions::use);
    EXPECT_EQ(lying("reeds"), 3);
}

TEST_F(Survival, HungerHurtsFoodHealsAndTheFullDoNotEat)
{
    hand() = {itemOf("roast_meat"), 5};
    click(actions::use);
    EXPECT_EQ(hand().count, 5);
    own<Fullness>().points = 0;
    run(10 * ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 17);
    run(5 * ticksPerSecond, {{actions::use, 1}});
    EXPECT_EQ(hand().count, 2);
    run(12 * ticksPerSecond, {{actions::use, 0}});
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_EQ(own<Fullness>().points, 19);
}

TEST_F(Survival, ADiverDrownsLeavesAllBehindAndStartsAgainWhole)
{
    fill({-10, ground - 4, 8}, {-8, ground - 1, 10}, stateOf("water"));
    position() = {-8.5, ground - 4, 9.5};
    hand() = {itemOf("coal"), 9};
    run(11 * ticksPerSecond);
    EXPECT_EQ(statusIn(*simulation.snapshot()).air, ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_NEAR(runUntil([&] { return own<Health>().points == 0; }), 10.5 * ticksPerSecond, 40);
    run(4 * ticksPerSecond);
    EXPECT_EQ(std::tuple(own<Health>().points, own<Breath>().ticks, carried("coal"), lying("coal")),
              std::tuple(20, 720, 0, 9));
}

TEST_F(Survival, CraftingNeedsItsItemsItsStationAndRoom)
{
    stacks()[0] = {itemOf("birch_log"), 2};
    stacks()[9] = {itemOf("pine_log"), 1};
    craft("planks", 99);
    craft("stick");
    craft("wooden_pickaxe");
    EXPECT_EQ(std::tuple(carried("planks"), carried("stick"), carried("wooden_pickaxe")),
              std::tuple(10, 4, 0));
    fill({4, ground, 0}, {4, ground, 0}, stateOf("workbench"));
    craft("wooden_pickaxe", 5);
    EXPECT_EQ(std::tuple(carried("planks"), carried("stick"), carried("wooden_pickaxe")),
              std::tuple(4, 0, 2));

    std::ranges::replace(stacks(), Stack{}, Stack{itemOf("dirt"), 1});
    craft("stick");
    EXPECT_EQ(carried("planks"), 4);
}

TEST_F(Survival, StacksMergeSplitSwapAndGoIntoAChestOnlyWhileItIsOpen)
{
    stacks()[1] = {itemOf("dirt"), 90};
    stacks()[2] = {itemOf("dirt"), 20};
    stacks()[3] = {itemOf("coal"), 4};
    move(2, 1);
    move(3, 2, 1);
    move(3, 4, 1);
    move(3, 2);
    move(1, firstContainerSlot);
    EXPECT_EQ(Stacks(stacks().begin() + 1, stacks().begin() + 5),
              (Stacks{{itemOf("dirt"), 99}, {itemOf("coal"), 3}, {itemOf("dirt"), 11}, {itemOf("coal"), 1}}));
    run(1, {{actions::quickMove, 2}});
    EXPECT_EQ(stacks()[hotbarSize], (Stack{itemOf("coal"), 3}));

    fill(ahead, ahead, stateOf("chest"));
    lookAt(middleOf(ahead));
    click(actions::use);
    EXPECT_THAT(simulation.takeEffects(),
                testing::Contains(testing::Field(&Effect::kind, Effect::Kind::Screen)));
    move(1, firstContainerSlot + 26, 9);
    run(1,
        {{actions::quickMove, 3}, {actions::closeContainer}, {actions::quickMove, firstContainerSlot + 26}});
    EXPECT_EQ(of<Inventory>(blockEntity(world(), ahead)).stacks[26], (Stack{itemOf("dirt"), 20}));
}

TEST_F(Survival, NoHandlingOfStacksMakesOrLosesAnItem)
{
    fill(ahead, ahead, stateOf("chest"));
    lookAt(middleOf(ahead));
    click(actions::use);
    const std::array items{"dirt", "bomb", "iron_sword"};
    for (int slot = 0; slot < 30; ++slot)
        stacks()[slot] = {itemOf(items[slot % 3]), slot % 3 == 2 ? 1 : 1 + slot / 2};
    const auto before = census();
    checkProperty(60, 40, [&](Random& random, int size) {
        const auto slot = [&] {
            return random.between(-2, 38) + (random.chance(0.4F) ? firstContainerSlot : 0);
        };
        for (int step = 0; step < size; ++step) {
            const int from = slot();
            move(from, slot(), random.between(-3, 9));
            run(1, {{random.chance(0.02F) ? actions::dropStack : actions::quickMove, slot() + 0.0,
                     random.chance(0.1F) ? 1e300 : 1}});
        }
        return census() == before ? "" : "the numbers of items changed";
    });
}

TEST_F(Survival, AnOldChestHoldsTheSameLootWheneverItIsOpenedOrBroken)
{
    world().terrain.setBlock(ahead, stateOf("old_chest"));
    const Stacks found = of<Inventory>(wakeBlockEntity(world(), ahead)).stacks;
    EXPECT_LT(std::ranges::count(found, Stack{}), 26);
    changeBlock(world(), ahead, BlockState::Air);
    run(77);
    world().terrain.setBlock(ahead, stateOf("old_chest"));
    EXPECT_EQ(changeBlock(world(), ahead, BlockState::Air), found);
}

TEST_F(Survival, WaterRunsSevenBlocksFallsFillsAHoleBesideALakeAndDriesWithItsSource)
{
    fill({10, ground - 3, 14}, {10, ground - 1, 14}, BlockState::Air);
    fill({10, ground, 10}, {10, ground, 10}, stateOf("water"));
    fill({12, ground, 10}, {12, ground, 10}, stateOf("poppy"));
    run(3 * ticksPerSecond);
    EXPECT_EQ(at({17, ground, 10}), "water[level=1]");
    EXPECT_EQ(at({18, ground, 10}), "air");
    EXPECT_EQ(at({10, ground - 3, 14}), "water[level=7]");
    EXPECT_EQ(lying("poppy"), 1);

    fill({10, ground, 10}, {10, ground, 10}, BlockState::Air);
    EXPECT_LT(runUntil([&] { return world().unsettled.empty(); }), 5 * ticksPerSecond);
    CellRange{{0, ground - 3, 0}, {20, ground, 20}}.forEach(
        [&](BlockPos pos) { EXPECT_THAT(at(pos), testing::AnyOf("air", "stone")); });

    fill({-9, ground - 1, 3}, {-5, ground - 1, 7}, stateOf("water"));
    fill({-7, ground - 1, 5}, {-6, ground - 1, 6}, BlockState::Air);
    run(60);
    EXPECT_EQ(at({-7, ground - 1, 5}), "water[level=8]");
}

TEST_F(Survival, WaterComesToRestInAnyRubbleAndNoneHangsInTheAir)
{
    const CellRange pit{{5, ground - 6, 5}, {12, ground - 1, 12}};
    checkProperty(12, 6, [&](Random& random, int size) -> std::string {
        pit.forEach([&](BlockPos pos) {
            const BlockState solid =
                random.chance(0.02F * static_cast<float>(size)) ? stateOf("water") : stateOf("stone");
            changeBlock(world(), pos, random.chance(0.6F) ? BlockState::Air : solid);
        });
        if (runUntil([&] { return world().unsettled.empty(); }) > 20 * ticksPerSecond)
            return "it is still flowing";
        std::string fault;
        pit.forEach([&](BlockPos pos) {
            fault =
                at(pos) == "air" && at(pos.next(Face::Up)).starts_with("water") ? "water lies on air" : fault;
        });
        return fault;
    });
}

} // namespace

} // namespace lapidary::test
