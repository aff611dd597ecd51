games:
  minecraft:
    name: {en: Minecraft, zh: 我的世界}
    # Bedrock, and the main classes of Java Edition: plain, Fabric, Quilt, Forge old and new, NeoForge, Prism and MultiMC.
    recognise:
      - Minecraft.Windows.exe
      - net.minecraft.client.main.Main
      - net.fabricmc.loader.impl.launch.knot.KnotClient
      - cpw.mods.bootstraplauncher.BootstrapLauncher
      - org.quiltmc.loader.impl.launch.knot.KnotClient
      - net.minecraft.launchwrapper.Launch
      - cpw.mods.modlauncher.Launcher
      - net.minecraftforge.bootstrap.ForgeBootstrap
      - net.neoforged.fml.startup.Client
      - org.prismlauncher.EntryPoint
      - org.multimc.EntryPoint
  bloxd:
    name: {en: Bloxd, zh: Bloxd}
    url: https://bloxd.io

# Where to look when the parent has given no command: on the PATH, or at these places.
usual:
  minecraft:
    - minecraft-launcher
    - C:\XboxGames\Minecraft Launcher\Content\Minecraft.exe
    - '%ProgramFiles(x86)%\Minecraft Launcher\MinecraftLauncher.exe'
    - /Applications/Minecraft.app/Contents/MacOS/launcher
  browser:
    - google-chrome
    - chromium
    - chromium-browser
    - '%ProgramFiles%\Google\Chrome\Application\chrome.exe'
    - '%LocalAppData%\Google\Chrome\Application\chrome.exe'
    - '%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe'
    - /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
