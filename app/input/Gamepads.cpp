#include "input/Gamepads.h"

#include "content/InputActions.h"
#include "platform/Sdl.h"

namespace lapidary {
namespace {

/// The places in `padNames()`, whose buttons are in SDL's order.
constexpr std::size_t firstStick = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
constexpr std::size_t firstTrigger = firstStick + 8;

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> device;
    std::vector<double> strengths = std::vector<double>(padNames().size());
    std::vector<double> reported = strengths;

    void report(int id, const Listener& listener)
    {
        for (std::size_t input = 0; input < strengths.size(); ++input) {
            if (std::exchange(reported[input], strengths[input]) != strengths[input])
                listener(id, padNames()[input], strengths[input]);
        }
    }

    void readAxes(double deadZone)
    {
        const auto axis = [this](std::size_t index) {
            return SDL_GameControllerGetAxis(device.get(), static_cast<SDL_GameControllerAxis>(index)) /
                   32767.0;
        };
        const auto live = [deadZone](double travel) {
            return std::clamp((travel - deadZone) / (1 - deadZone), 0.0, 1.0);
        };
        for (std::size_t side = 0; side < 2; ++side) {
            const double x = axis(2 * side);
            const double y = axis(2 * side + 1);
            const double travel = std::hypot(x, y);
            const double scale = travel > 0 ? live(travel) / travel : 0;
            std::ranges::transform(std::array{-x, x, -y, y}, &strengths[firstStick + 4 * side],
                                   [scale](double part) { return std::max(0.0, part * scale); });
            strengths[firstTrigger + side] = live(axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT + side));
        }
    }
};

Gamepads::Gamepads() : m_sdl(std::make_unique<SdlPart>(SDL_INIT_GAMECONTROLLER)) {}

Gamepads::~Gamepads() = default;

void Gamepads::poll(double deadZone, const Listener& listener)
{
    // Buttons go by their events, so that a tap between two polls counts.
    for (SDL_Event event; m_sdl->works() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* device = SDL_GameControllerOpen(event.cdevice.which)) {
                m_pads[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(device))] =
                    std::make_unique<Pad>(Pad{{device, SDL_GameControllerClose}});
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_pads.contains(event.cdevice.which)) {
            std::ranges::fill(m_pads[event.cdevice.which]->strengths, 0);
            m_pads[event.cdevice.which]->report(event.cdevice.which, listener);
            m_pads.erase(event.cdevice.which);
        } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
                   event.cbutton.button < firstStick && m_pads.contains(event.cbutton.which)) {
            m_pads[event.cbutton.which]->strengths[event.cbutton.button] = event.cbutton.state;
            m_pads[event.cbutton.which]->report(event.cbutton.which, listener);
        }
    }
    for (const auto& [id, pad] : m_pads) {
        pad->readAxes(deadZone);
        pad->report(id, listener);
    }
}

} // namespace lapidary
