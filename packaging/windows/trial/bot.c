// A kitchen bot that needs no interpreter. Its first chef walks east and west by turns.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char line[1 << 20];

int main(void) {
    while (fgets(line, sizeof line, stdin) && !strstr(line, "\"type\":\"end\"")) {
        if (strstr(line, "\"type\":\"hello\"")) {
            puts("{\"protocol\": 1}");
        } else {
            int tick = atoi(strstr(line, "\"tick\":") + strlen("\"tick\":"));
            const char *way = tick / 40 % 2 ? "west" : "east";
            printf("{\"tick\": %d, \"commands\": [{\"chef\": 0, \"walk\": \"%s\"}]}\n", tick, way);
        }
        fflush(stdout);
    }
}
