int bolax=100, bolay=100;
int velx=3, vely=3;
int pala=0;
int malo=100;
int yo, el;
bool fin=false;
void tick(void){
if(fin) return;
bolax=bolax+velx;
bolay=bolay+vely;
if(bolay>=385){vely=-3;}
if(bolay<=15){vely=3;}
if(bolax>660){bolax=320; velx=-3;
yo=yo+1;
}
if(bolax<-20){bolax=320;
el=el+1;
}
if(held(UP) && pala>0) pala=pala-10;
if(held(DOWN) && pala<300) pala=pala+10;
if(bolax<35 && bolay>pala && bolay<pala+100){
velx=3;
if(bolay<pala+33) vely=-5;
if(bolay>pala+66) vely=5;
}
if(bolay>malo+50) malo=malo+1; else malo=malo-1;
if(bolax>605 && bolay>malo && bolay<malo+100){velx=-3;
}
if(yo==3 || el==3) fin=true;
}
void draw(void){
background(GREEN);
if(fin){ text(250,180,"FIN DEL JUEGO"); return; }
ring(320,200,30);
color(RED);
circle(bolax,bolay,15);
color(BLUE); rectangle(0,pala,20,100);
rectangle(620,malo,20,100);
text(10,10,"Jugador 1: %d  CPU: %d",yo,el);
}
