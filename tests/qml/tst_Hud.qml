import QtQuick
import QtTest
import Lapidary.Hud
import Lapidary.Testing

Item {
    width: 1280
    height: 720

    Hud {
        id: hud

        width: 1280
        height: 720
    }

    TestCase {
        name: "Hud"
        when: windowShown

        function part(name: string): var {
            return findChild(hud, name);
        }

        function areaOf(name: string): rect {
            return part(name).mapToItem(hud, 0, 0, part(name).width, part(name).height);
        }

        function icons(meter: string): string {
            const all = Array.from((findChild(part(meter), "pips") ?? part(meter)).children).filter(child => child.source);
            return all.map(icon => icon.source.toString().match(/_(.)\w+\.png$/)[1]).join("");
        }

        function test_airShowsOnlyWhileSomeIsGone() {
            verify(!part("air").visible);
            Mock.set({ "PlayerStats": { "health": 20, "maxHealth": 20, "air": 180, "maxAir": 720 } });
            verify(part("air").visible);
            compare(icons("air"), "ffheeeeeee");
        }

        function init() {
            failOnWarning(/.*/);
            Mock.reset();
            Mock.set({
                "ViewStatus": { "loaded": 1 },
                "PlayerStats": { "health": 20, "maxHealth": 20, "fullness": 20, "maxFullness": 20 },
                "Hotbar": { "selected": 0, "rowCount": 4 },
                "HotbarSlots": { "rows": [0, 1, 2, 3, 4, 5, 6, 7, 8].map(key => ({ "key": key, "count": key })) }
            });
            hud.showsDetails = false;
            waitForRendering(hud);
        }

        function test_metersShowHalves() {
            Mock.set({ "PlayerStats": { "health": 7, "fullness": 18 } });
            compare(icons("health"), "fffheeeeee");
            compare(icons("fullness"), "fffffffffe");
        }

        function test_aLongMeterKeepsToTenIconsAndNeverHidesTheLastPoint() {
            Mock.set({ "PlayerStats": { "health": 1, "maxHealth": 100 } });
            compare(icons("health"), "heeeeeeeee");
        }

        function test_theMetersKeepApartOverAShortHotbar() {
            Mock.set({ "HotbarSlots": { "rows": [{ "key": 0 }] } });
            waitForRendering(hud);
            verify(areaOf("health").right < areaOf("fullness").left);
        }

        function test_deathIsShown() {
            verify(!part("death").visible);
            Mock.set({ "PlayerStats": { "health": 0 } });
            verify(part("death").visible);
        }

        function test_aClickOnASlotSendsAnActionAndChangesNothingItself() {
            mouseClick(part("slot4"));
            compare(Mock.selectedSlots(), [4]);
            verify(!part("slot4").selected);
        }

        function test_namesStayTextAndFit() {
            const label = "<img src='x'><b>" + "long ".repeat(60) + "</b>";
            Mock.set({ "Hotbar": { "selected": 3 }, "HotbarSlot/3": { "label": label } });
            compare(part("heldName").text, label);
            compare(part("heldName").textFormat, Text.PlainText);
            verify(part("heldName").truncated);
            tryCompare(part("heldName"), "opacity", 1);
        }

        function test_f3OpensTheDetails() {
            Mock.set({ "PlayerPlace": { "x": 10000000.5, "y": 64, "z": -3.25 } });
            keyClick(Qt.Key_F3);
            compare(part("position").text, "10000000.50, 64.00, -3.25");
            keyClick(Qt.Key_F3);
            compare(part("details").item, null);
        }

        function test_nothingOverlapsOrLeavesTheScreen_data(): var {
            return [{ "tag": "540p", "scale": 0.75 }, { "tag": "900p", "scale": 1.25 }, { "tag": "720p", "scale": 1 }, { "tag": "1080p", "scale": 1.5 }, { "tag": "4K", "scale": 3 }];
        }

        function test_nothingOverlapsOrLeavesTheScreen(data: var) {
            Mock.setLook(data.scale, true);
            hud.width = 1280 * data.scale;
            hud.height = 720 * data.scale;
            hud.showsDetails = true;
            Mock.set({ "ViewStatus": { "awaitingClick": true } });
            waitForRendering(hud);
            const parts = ["hotbar", "health", "fullness", "heldName", "crosshair", "details", "controls"].map(name => ({ "name": name, "area": areaOf(name) }));
            for (const { name, area } of parts) {
                verify(area.width > 0 && area.x >= 0 && area.y >= 0 && area.right <= hud.width && area.bottom <= hud.height, name);
                for (const other of parts.filter(one => one.name !== name)) {
                    verify(area.right <= other.area.x || other.area.right <= area.x || area.bottom <= other.area.y || other.area.bottom <= area.y,
                           name + " overlaps " + other.name);
                }
            }
        }

        function cleanup() {
            Mock.setLook(1, true);
            hud.width = 1280;
            hud.height = 720;
        }
    }
}
