#include "platform/VoiceMixer.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using testing::ElementsAre;

constexpr std::array<std::int16_t, 4> ramp{0, 100, 200, 300};

std::vector<std::int16_t> mixed(VoiceMixer& mixer, std::size_t samples)
{
    std::vector<std::int16_t> output(samples);
    mixer.mixInto(output);
    return output;
}

TEST(VoiceMixer, PitchAndVolumeChangeAVoiceAndALoopGoesOnUntilItFades)
{
    VoiceMixer mixer(4, 1);
    mixer.start({.samples = ramp, .pitch = 0.5});
    EXPECT_THAT(mixed(mixer, 9), ElementsAre(0, 50, 100, 150, 200, 250, 300, 300, 0));

    mixer.start({.samples = ramp, .gains = {2, 2}, .pitch = 2, .loops = true});
    mixer.setVolume(0.5);
    EXPECT_THAT(mixed(mixer, 4), ElementsAre(0, 200, 0, 200));
    mixer.forEach([](VoiceMixer::Voice& voice) { voice.fade = 1; });
    EXPECT_THAT(mixed(mixer, 6), ElementsAre(0, 150, 0, 50, 0, 0));
}

TEST(VoiceMixer, ACrowdOfEffectsDoesNotPushOutALoop)
{
    VoiceMixer mixer(4, 1);
    mixer.start({.samples = ramp, .loops = true});
    for (std::size_t voice = 0; voice < 2 * VoiceMixer::mostVoices; ++voice)
        mixer.start({.samples = ramp, .gains = {100, 100}});
    EXPECT_THAT(mixed(mixer, 6), ElementsAre(0, 32767, 32767, 32767, 0, 100));
}

} // namespace
} // namespace lapidary::test
