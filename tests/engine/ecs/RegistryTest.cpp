#include "ecs/Registry.h"
#include "engine/Property.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;

struct Score {
    static constexpr int id = 0;
    int points = 0;
    static constexpr auto fields() { return fieldList(Field{"points", &Score::points}); }
};
struct Name {
    static constexpr int id = 1;
    std::string text;
    static constexpr auto fields() { return fieldList(Field{"text", &Name::text}); }
};
constexpr PoolTypes scorePools{PoolType::tracked<Score>(), PoolType::tracked<Name>()};
struct Scores : Registry {
    Scores() : Registry(scorePools) {}
};

std::uint64_t hashOf(Scores& entities)
{
    return Hasher::of(entities.hashOf(Score::id), entities.hashOf(Name::id));
}

TEST(Registry, AStaleHandleNeverReachesTheEntityThatTookItsPlace)
{
    Scores entities;
    const Entity first = entities.create();
    entities.add(first, Score{1});
    entities.destroy(first);
    const Entity second = entities.create();
    entities.add(second, Score{2});

    EXPECT_EQ(second.index, first.index);
    EXPECT_EQ(entities.find<Score>(first), nullptr);
    entities.destroy(first);
    EXPECT_EQ(entities.get<Score>(second).points, 2);
    EXPECT_FALSE(entities.isAlive(Entity{}));
}

TEST(Registry, QueriesGoByIndexWhateverTheOrderOfAdding)
{
    Scores entities;
    const std::array all{entities.create(), entities.create(), entities.create()};
    for (const int index : {2, 0, 1})
        entities.add(all[index], Score{index});
    for (const int index : {2, 0})
        entities.add(all[index], Name{"x"});
    EXPECT_THAT((entities.with<Score, Name>()), ElementsAre(all[0], all[2]));
}

TEST(Registry, TheIncrementalHashEqualsOneTakenAtTheEndAndSeesEveryWrite)
{
    checkProperty(50, 200, [](Random& random, int steps) -> std::string {
        std::array<Scores, 2> twins;
        for (int step = 0; step < steps; ++step) {
            const std::vector scored = twins[0].with<Score>();
            const int choice = scored.empty() ? 0 : random.below(4);
            const Entity entity =
                choice == 0 ? Entity{} : scored[random.below(static_cast<int>(scored.size()))];
            const std::uint64_t before = hashOf(twins[0]);
            for (Scores& entities : twins) {
                if (choice == 0)
                    entities.add(entities.create(), Score{step});
                else if (choice == 1)
                    ++entities.edit<Score>(entity).points;
                else if (choice == 2)
                    entities.add(entity, Name{std::to_string(step)});
                else
                    entities.destroy(entity);
            }
            if (hashOf(twins[0]) == before)
                return "a write went unseen";
        }
        return hashOf(twins[0]) == hashOf(twins[1]) ? "" : "the hashes differ";
    });
}

} // namespace
} // namespace lapidary::test
